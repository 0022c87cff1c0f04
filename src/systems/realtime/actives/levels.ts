import { z } from 'zod';
import { type ActiveDef, type ActiveLevel, awakeningOf, nth } from '../../../content/index.ts';
import type { HeldActive } from '../../../entities/index.ts';
import { boostOf, loadoutOf, perkOf } from '../../home/hero/index.ts';
import type { Play } from '../../sim.ts';
import type { ActiveKind } from './kind.ts';
import { kindOfActive } from './table.ts';

export function writtenLevel(
  active: ActiveDef,
  held: Pick<HeldActive, 'level' | 'awakened' | 'awakening'>,
): ActiveLevel {
  const awakening = awakeningOf(active, held);
  return (awakening && active.awakenings[awakening]?.fight) || nth(active.levels, held.level);
}

/** The fields with a default that this level has switched on. */
export function behavioursOf({ fields }: ActiveKind, level: Record<string, unknown>): string[] {
  return Object.entries(fields)
    .filter(([name, schema]) => schema instanceof z.ZodDefault && level[name] !== schema.def.defaultValue)
    .map(([name]) => name);
}

function withPerks(play: Play, { areas, durations }: ActiveKind, written: ActiveLevel): ActiveLevel {
  const level = { ...written };
  function scale(by: number, fields: readonly string[] = []): void {
    for (const name of fields) level[name] = Number(level[name]) * by;
  }
  scale(boostOf(play, 'areaPercent'), areas);
  scale(boostOf(play, 'durationPercent'), durations);
  level.cooldownMs *= (100 - perkOf(play, 'cooldownPercent')) / 100;
  if (typeof level.count === 'number') level.count += perkOf(play, 'projectiles');
  return level;
}

/** Its numbers now: those of its level or awakening, with the hero's perks. */
export function levelOf(play: Play, held: HeldActive): Readonly<ActiveLevel> {
  const written = writtenLevel(play.content.actives.get(held.id), held);
  const { levels } = loadoutOf(play);
  const known = levels.get(written);
  if (known) return known;
  const level = withPerks(play, kindOfActive(play.content, held.id), written);
  levels.set(written, level);
  return level;
}
