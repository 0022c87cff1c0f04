/** What a thinking player does about a lord's rest, once it is known. It goes by what the rest counts, never by the lord. */
import type { Content, Counter, Fact } from '../content/index.ts';
import type { Command } from '../entities/index.ts';
import { livingEnemies, type Move } from '../systems/cards/core/index.ts';
import { intentOf } from '../systems/queries/index.ts';
import { movesIn } from './duel/plan.ts';
import { ImaginedDuel, type SeenDuel } from './duel/seen.ts';
import type { SeenVisit, View } from './view.ts';

/** With less Spirit than this it looks only to staying alive. */
const DESPERATE = 0.3;
/** It waits until this round for a turn that costs nothing to pass. */
const PASSES_BY_ROUND = 3;
const MOST_PLAYS = 8;

/** How much of that the rest ahead needs, and how much it still lacks. */
export function stakeIn(view: View, what: Fact | Counter): { need: number; lacks: number } {
  const test = view
    .rest()
    ?.tests.find(
      ({ condition }) => 'atLeast' in condition && ('count' in condition ? condition.count : condition.fact) === what,
    );
  return test ? { need: test.need, lacks: Math.max(0, test.need - test.have) } : { need: 0, lacks: 0 };
}

export function savesPotions(view: View): boolean {
  const { need } = stakeIn(view, 'potions');
  return need > 0 && view.build.potions.length <= need && view.quarters > 1 && view.spiritShare() > DESPERATE;
}

/** Whether it holds the echo that the rest asks for, which a ring or a prize would replace. */
export function guardsEcho(view: View): boolean {
  const { need, lacks } = stakeIn(view, 'echoCards');
  return need > 0 && lacks === 0;
}

export function wantsOfferedEcho(view: View): boolean {
  const { need, lacks } = stakeIn(view, 'echoCards');
  return lacks > 0 && (view.rewardEcho?.length ?? 0) >= need;
}

/** In the lord's fight, while the rest still asks for what only its body's attacks can give. */
export function holdsBack(view: View): boolean {
  if (!view.rest()?.isFought || view.quarters <= view.maxQuarters * DESPERATE) return false;
  return stakeIn(view, 'masksCracked').lacks > 0 || stakeIn(view, 'rings').lacks > 0;
}

/** The stall without what would eat into gold that it is saving. */
export function withinMeans(view: View, visit: SeenVisit): SeenVisit {
  const spare = Math.max(0, view.gold - stakeIn(view, 'gold').need);
  const options = visit.options.map((option) =>
    option.gold > spare ? { ...option, refusal: 'notEnoughGold' as const } : option,
  );
  return { ...visit, options };
}

export function buyForRest(view: View, { options }: SeenVisit): Command | null {
  if (stakeIn(view, 'potions').lacks === 0) return null;
  const index = options.findIndex(({ refusal, effects }) => !refusal && effects.some(({ kind }) => kind === 'potion'));
  return index < 0 ? null : { type: 'chooseOption', index };
}

/** The first play of a turn that takes the best by `measure` each time, if that turn reaches `need`. */
function greedily(start: ImaginedDuel, need: number, measure: (state: ImaginedDuel) => number): Move | null {
  let [state, first]: [ImaginedDuel, Move | null] = [start, null];
  for (let plays = 0; plays < MOST_PLAYS && measure(state) < need; plays++) {
    const from = state;
    const [best] = movesIn(from, [])
      .map((move) => ({ move, next: from.after(move) }))
      .sort((a, b) => measure(b.next) - measure(a.next) || b.next.duel.energy - a.next.duel.energy);
    if (!best) break;
    first ??= best.move;
    state = best.next;
  }
  return measure(state) >= need ? first : null;
}

/** A move that the rest calls for, in place of the best one. */
export function playForRest(content: Content, view: View, seen: SeenDuel): Move | null {
  const rest = view.rest();
  if (!rest || rest.isMet || view.spiritShare() <= DESPERATE) return null;
  const { duel, turn } = seen;
  const start = new ImaginedDuel(content, seen);
  const [echo, block] = [stakeIn(view, 'echoCards'), stakeIn(view, 'mostBlock')];
  if (duel.kind === 'bell' && echo.lacks > 0) return greedily(start, echo.need, (state) => state.turn.length);
  if (rest.isFought && block.lacks > 0) return greedily(start, block.need, (state) => state.duel.hero.block);
  if (duel.kind !== 'boss' || turn.length > 0 || stakeIn(view, 'turnsPassed').lacks === 0) return null;
  const isSafe = livingEnemies(duel).every((enemy) => intentOf(enemy).kind !== 'Attack');
  return isSafe || duel.round >= PASSES_BY_ROUND ? { type: 'endTurn' } : null;
}

/** An ending that it has not seen, if there is one. */
export function answerScene({ rules }: Content, { scene, endingsSeen }: View): Command {
  if (scene?.kind !== 'verdict') return { type: 'closeScene' };
  const { endings } = rules.story;
  return { type: 'chooseEnding', ending: endings.find((each) => !endingsSeen().includes(each)) ?? endings[0] ?? '' };
}
