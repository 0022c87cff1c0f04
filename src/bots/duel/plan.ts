import { type Content, type Effect, needsTarget } from '../../content/index.ts';
import type { Duel, DuelCard } from '../../entities/index.ts';
import { type CoreState, FACE_DOWN, faceAt, livingEnemies, type Move } from '../../systems/cards/core/index.ts';
import type { HeroResources } from '../view.ts';
import { Appraiser } from '../worth.ts';
import { BellJudge } from './bellJudge.ts';
import { Judge, type TurnJudge } from './judge.ts';
import { ImaginedDuel, playableCards, type SeenDuel } from './seen.ts';

/** A beam search: after each play only the most hopeful ways go on, so no hand can make it dear. */
const BEAM = { width: 5, plays: 12 };
/** Two ways whose worths are this close are taken for the same plays in another order. */
const SAME = 1e-6;
/** What a free card in the hand is hoped to give, in points of energy. */
const FREE_CARD = 0.6;

/** A way to play the turn so far. */
interface Way {
  state: ImaginedDuel;
  last: { from: Way; move: Move } | null;
  /** The worth of what it has gained or spent outside the duel. */
  gain: number;
  /** If the turn ended here, and with what is still in hand. */
  worth: number;
  hope: number;
}

function targetsFor(duel: Duel, effects: readonly Effect[]): number[] {
  return effects.some(needsTarget) ? livingEnemies(duel).map(({ id }) => id) : [duel.targetId];
}

function isCopyOf(a: DuelCard, b: DuelCard): boolean {
  return a.id === b.id && a.level === b.level && !a.upgraded === !b.upgraded;
}

/** Of copies of a card, only the first is tried. */
export function movesIn(state: ImaginedDuel, drinkable: readonly string[]): Move[] {
  const { content, duel, hero, run } = state;
  if (duel.phase !== 'hero' || hero.spirit === 0) return [];
  const moves: Move[] = [];
  const cards = playableCards(content, state);
  for (const card of cards) {
    if (cards.find((other) => isCopyOf(card, other)) !== card) continue;
    for (const target of targetsFor(duel, faceAt(content, card).effects))
      moves.push({ type: 'playCard', uid: card.uid, target });
  }
  for (const [index, id] of run.build.potions.entries()) {
    if (!drinkable.includes(id)) continue;
    for (const target of targetsFor(duel, content.potions.get(id).effects))
      moves.push({ type: 'drinkPotion', index, target });
  }
  return moves;
}

function wayTo(judge: TurnJudge, state: ImaginedDuel, last: Way['last']): Way {
  const { content, duel } = state;
  let [costs, free] = [0, 0];
  for (const card of duel.hand) {
    if (card.uid === FACE_DOWN) continue;
    const { cost } = faceAt(content, card);
    costs += cost;
    if (cost === 0) free += FREE_CARD;
  }
  const gain = (last?.from.gain ?? 0) + judge.appraiser.effects(state.outerEffects);
  const worth = gain + judge.worthOf(state);
  return { state, last, gain, worth, hope: worth + (Math.min(duel.energy, costs) + free) * judge.energyWorth };
}

function bestWay(judge: TurnJudge, start: ImaginedDuel, drinkable: readonly string[]): Way {
  let best = wayTo(judge, start, null);
  let beam = [best];
  for (let plays = 0; plays < BEAM.plays && beam.length > 0; plays++) {
    const ways: Way[] = [];
    for (const from of beam) {
      for (const move of movesIn(from.state, drinkable))
        ways.push(wayTo(judge, from.state.after(move), { from, move }));
    }
    for (const way of ways) if (way.worth > best.worth + SAME) best = way;
    ways.sort((a, b) => b.hope - a.hope);
    beam = ways.filter((way, rank) => (ways[rank - 1]?.hope ?? Number.POSITIVE_INFINITY) - way.hope > SAME);
    beam.length = Math.min(beam.length, BEAM.width);
  }
  return best;
}

/** `plays`: other cards or targets are better. `order`: the same ones, in another order. */
export type EchoInfluence = 'none' | 'order' | 'plays';

function playsOf({ last }: Way): string[] {
  if (!last) return [];
  const { from, move } = last;
  const card = move.type === 'playCard' && from.state.duel.hand.find(({ uid }) => uid === move.uid);
  return [
    ...playsOf(from),
    `${card ? `${card.id} ${card.upgraded === true}` : move.type} ${'target' in move && move.target}`,
  ];
}

/** Plans the bell's turn twice. The plan that is blind to the echo differs only if it is really worse with it. */
export function compareWithoutEcho(content: Content, seen: SeenDuel, resources: HeroResources): EchoInfluence {
  const appraiser = new Appraiser(content, resources);
  const judge = new BellJudge(content, appraiser, seen, resources.echo);
  const bestBy = (by: TurnJudge): Way => bestWay(by, new ImaginedDuel(content, seen), seen.drinkable);
  const [best, blind] = [bestBy(judge), bestBy(new BellJudge(content, appraiser, seen, null))];
  if (best.worth <= blind.gain + judge.worthOf(blind.state) + SAME) return 'none';
  return playsOf(best).sort().join() === playsOf(blind).sort().join() ? 'order' : 'plays';
}

/** Enough to tell whether a turn is going as it was planned. */
function outlineOf({ hero, run: { duel, build } }: CoreState): string {
  const others = duel && [...duel.enemies.map(({ id, hp }) => `${id}:${hp}`), ...duel.hand.map(({ uid }) => uid)];
  return `${duel?.round} ${duel?.energy} ${duel?.hero.block} ${hero.mana} ${hero.spirit} ${build.potions} ${duel?.dice[0]} ${others}`;
}

/** Plans a turn, and keeps to the plan until the duel shows something new, such as a card drawn. */
export class Planner {
  private steps: { on: ImaginedDuel; move: Move }[] = [];

  constructor(private readonly content: Content) {}

  next(seen: SeenDuel, resources: () => HeroResources): Move {
    const expected = this.steps[0]?.on;
    if (!expected || outlineOf(expected) !== outlineOf(seen)) this.plan(seen, resources());
    return this.steps.shift()?.move ?? { type: 'endTurn' };
  }

  private plan(seen: SeenDuel, resources: HeroResources): void {
    const { content } = this;
    const appraiser = new Appraiser(content, resources);
    const judge =
      seen.duel.kind === 'bell'
        ? new BellJudge(content, appraiser, seen, resources.echo)
        : new Judge(content, appraiser, seen);
    const best = bestWay(judge, new ImaginedDuel(content, seen), seen.drinkable);
    this.steps = [{ on: best.state, move: { type: 'endTurn' } }];
    for (let { last } = best; last; last = last.from.last) this.steps.unshift({ on: last.from.state, move: last.move });
  }
}
