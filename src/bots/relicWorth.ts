import type { Boon, Relic } from '../content/index.ts';
import { type Appraiser, DUELS_AHEAD } from './worth.ts';

/** Of any other perk, whatever its amount. */
const PERK = 20;

/** A point of a perk that changes a rule is worth about as much as this effect at each such moment. */
const RULE_PERKS: Partial<
  Record<
    string,
    [on: 'fightStart' | 'bellRung' | 'turnStart', kind: 'energy' | 'draw' | 'fillBell' | 'blast', amount: number]
  >
> = {
  activeSlots: ['fightStart', 'blast', 10],
  bellTurns: ['bellRung', 'fillBell', 60],
  slowBellPercent: ['bellRung', 'fillBell', -1],
  lessEnergy: ['turnStart', 'energy', -1],
  fewerCards: ['turnStart', 'draw', -1],
};

function worthOfPerk(appraiser: Appraiser, perk: string, points: number): number {
  if (perk === 'hearts') return appraiser.effect({ kind: 'hearts', amount: points });
  const like = RULE_PERKS[perk];
  if (!like) return PERK;
  const [on, kind, amount] = like;
  return appraiser.triggers([{ on, when: [], every: 1, effects: [{ kind, amount: amount * points }] }]) * DUELS_AHEAD;
}

function worthOfBoon(appraiser: Appraiser, { perks, triggers }: Boon): number {
  const lasting = Object.entries(perks).reduce((sum, [perk, points]) => sum + worthOfPerk(appraiser, perk, points), 0);
  return lasting + appraiser.triggers(triggers) * DUELS_AHEAD;
}

/** Over the rest of a run, less its price. */
export function worthOfRelic(appraiser: Appraiser, relic: Relic): number {
  return worthOfBoon(appraiser, relic) + (relic.price ? worthOfBoon(appraiser, relic.price) : 0);
}
