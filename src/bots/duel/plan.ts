import type { Content } from '../../content/index.ts';
import type { Command } from '../../entities/index.ts';
import type { HeroResources } from '../view.ts';
import { Appraiser } from '../worth.ts';
import { Judge } from './judge.ts';
import { afterMove, type Move, movesOn } from './moves.ts';
import type { SeenDuel } from './seen.ts';
import { type Table, tableOf } from './table.ts';

/** A beam search: after each play only the most hopeful ways go on, so no hand can make it dear. */
const BEAM = { width: 5, plays: 12 };
/** Two ways whose worths are this close are taken for the same plays in another order. */
const SAME = 1e-6;
/** What a free card in the hand is hoped to give, in points of energy. */
const FREE_CARD = 0.6;

/** A way to play the turn so far. */
interface Way {
  table: Table;
  last: { from: Way; move: Move } | null;
  /** If the turn ended here, and with what is still in hand. */
  worth: number;
  hope: number;
}

function wayTo(judge: Judge, table: Table, last: Way['last']): Way {
  let [costs, free] = [0, 0];
  for (const { face } of table.hand) {
    costs += face.cost;
    if (face.cost === 0) free += FREE_CARD;
  }
  const worth = judge.worthOf(table);
  return { table, last, worth, hope: worth + (Math.min(table.energy, costs) + free) * judge.energyWorth };
}

function bestWay(judge: Judge, start: Table): Way {
  let best = wayTo(judge, start, null);
  let beam = [best];
  for (let plays = 0; plays < BEAM.plays && beam.length > 0; plays++) {
    const ways: Way[] = [];
    for (const from of beam) {
      for (const move of movesOn(from.table)) ways.push(wayTo(judge, afterMove(from.table, move), { from, move }));
    }
    for (const way of ways) if (way.worth > best.worth + SAME) best = way;
    ways.sort((a, b) => b.hope - a.hope);
    beam = ways.filter((way, rank) => (ways[rank - 1]?.hope ?? Number.POSITIVE_INFINITY) - way.hope > SAME);
    beam.length = Math.min(beam.length, BEAM.width);
  }
  return best;
}

/** Enough of a table to tell whether a turn is going as it was planned. */
function outlineOf({ round, energy, mana, hero, enemies, hand, potions }: SeenDuel | Table): string {
  const others = [...enemies.map(({ id, hp }) => `${id}:${hp}`), ...hand.map(({ name }) => name).sort()];
  return `${round} ${energy} ${mana} ${hero.hp} ${hero.block} ${potions.length} ${others}`;
}

/** Plans a turn, and keeps to the plan until the table shows something new, such as a card drawn. */
export class Planner {
  private steps: { on: Table; move: Move | null }[] = [];

  constructor(private readonly content: Content) {}

  next(duel: SeenDuel, resources: () => HeroResources): Command {
    const expected = this.steps[0]?.on;
    if (!expected || outlineOf(expected) !== outlineOf(duel)) this.plan(duel, resources());
    const move = this.steps.shift()?.move;
    if (!move) return { type: 'endTurn' };
    const { target } = move;
    if ('potion' in move) return { type: 'drinkPotion', index: move.potion.index, target };
    // A card that the plan itself made had no uid then.
    const { uid } = duel.hand.find(({ name }) => name === move.card.name) ?? move.card;
    return { type: 'playCard', uid, target };
  }

  private plan(duel: SeenDuel, resources: HeroResources): void {
    const { content } = this;
    const start = tableOf(content, new Appraiser(content, resources), duel);
    const best = bestWay(new Judge(start, duel), start);
    this.steps = [{ on: best.table, move: null }];
    for (let { last } = best; last; last = last.from.last) this.steps.unshift({ on: last.from.table, move: last.move });
  }
}
