import type { DamageTally } from '../../entities/index.ts';

export const MODES = ['fight', 'duel'] as const;

/** Whole numbers, the greatest first. Each mode has a scale of its own, since a horde takes far more than a duel. */
export function damageRows(tally: DamageTally) {
  const rows = Object.entries(tally)
    .map(([source, { fight, duel }]) => ({ source, fight: Math.round(fight), duel: Math.round(duel) }))
    .filter(({ fight, duel }) => fight + duel > 0);
  const most = (mode: (typeof MODES)[number]): number => Math.max(1, ...rows.map((row) => row[mode]));
  return rows
    .map((row) => ({ ...row, shares: { fight: row.fight / most('fight'), duel: row.duel / most('duel') } }))
    .sort(({ shares: a }, { shares: b }) => b.fight + b.duel - a.fight - a.duel);
}
