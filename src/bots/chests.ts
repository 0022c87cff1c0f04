import { type Content, maxLevelOf, pairsOf } from '../content/index.ts';
import { keptIn } from '../rules/lists.ts';
import { ticks } from '../rules/units.ts';
import type { SeenRoom, View } from './view.ts';

/** A chest is left alone once it has cost this much, or when the hero has no more than that to lose. */
const CHEST_IS_WORTH = { ms: 60_000, quarters: 2 };
/** Chests are saved for an awakening that is no more than so many choices away. */
const NEAR_AWAKENING = 2;

export function holdsChest({ kind, hasBoxes }: SeenRoom): boolean {
  return hasBoxes && (kind === 'treasure' || kind === 'elite');
}

export function isWorthSavingChests(content: Content, { build }: View): boolean {
  return build.actives.some(({ id, level, awakened }) => {
    const pairs = pairsOf(content, id);
    const hasPair = build.passives.some((held) => pairs.some(({ passive }) => passive === held.id));
    return pairs.length > 0 && !awakened && maxLevelOf(content, id) - level + (hasPair ? 0 : 1) <= NEAR_AWAKENING;
  });
}

function keyOf({ id }: SeenRoom, forAwakening: boolean): string {
  return `${id} ${forAwakening}`;
}

/** Knows when to give up on a treasure room's chest. An awakening is worth a second try. */
export class Chests {
  /** How things stood when each try began. */
  private readonly tries = new Map<string, { tick: number; quarters: number }>();
  private readonly givenUp = new Set<string>();

  isGivenUp(room: SeenRoom, forAwakening: boolean): boolean {
    return this.givenUp.has(keyOf(room, forAwakening));
  }

  goFor({ tick, quarters }: View, room: SeenRoom, forAwakening: boolean): void {
    const key = keyOf(room, forAwakening);
    const start = keptIn(this.tries, key, () => ({ tick, quarters }));
    const isDear = quarters <= Math.max(CHEST_IS_WORTH.quarters, start.quarters - CHEST_IS_WORTH.quarters);
    if (isDear || tick - start.tick > ticks(CHEST_IS_WORTH.ms)) this.givenUp.add(key);
  }
}
