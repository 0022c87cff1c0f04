import { type ActiveDef, type ActiveKindId, type ActiveLevel, nth } from '../../../content/index.ts';
import type { HeldActive } from '../../../entities/index.ts';
import { boostOf, loadoutOf, perkOf } from '../../home/hero/index.ts';
import type { Play } from '../../sim.ts';

/** Which numbers each perk acts on, in whatever kind has them. */
const AREAS = ['radius', 'stillRadius', 'reach', 'spread', 'size', 'blast'];
const DURATIONS = ['durationMs', 'lingerMs', 'poolMs', 'hoverMs'];

export function writtenLevel(
  active: ActiveDef,
  { level, awakened }: Pick<HeldActive, 'level' | 'awakened'>,
): ActiveLevel<ActiveKindId> {
  return awakened && active.awakening ? active.awakening.fight : nth<ActiveLevel<ActiveKindId>>(active.levels, level);
}

function withPerks(play: Play, written: ActiveLevel<ActiveKindId>): ActiveLevel<ActiveKindId> {
  const level = { ...written };
  const numbers: Record<string, number | boolean> = level;
  function scale(fields: readonly string[], by: number): void {
    for (const field of fields) if (typeof numbers[field] === 'number') numbers[field] *= by;
  }
  scale(AREAS, boostOf(play, 'areaPercent'));
  scale(DURATIONS, boostOf(play, 'durationPercent'));
  level.cooldownMs *= (100 - perkOf(play, 'cooldownPercent')) / 100;
  if ('count' in level) level.count += perkOf(play, 'projectiles');
  return level;
}

/** Its numbers now: those of its level or awakening, with the hero's perks. */
export function levelOf(play: Play, held: HeldActive): Readonly<ActiveLevel<ActiveKindId>> {
  const written = writtenLevel(play.content.actives.get(held.id), held);
  const { levels } = loadoutOf(play);
  const known = levels.get(written);
  if (known) return known;
  const level = withPerks(play, written);
  levels.set(written, level);
  return level;
}
