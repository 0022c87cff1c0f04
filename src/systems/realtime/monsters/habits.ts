import type { Content, MonsterDef } from '../../../content/index.ts';
import { clamp } from '../../../rules/geometry.ts';
import { TICK_SECONDS, ticks } from '../../../rules/units.ts';

const THINKS_EVERY_MS = 100;

/** What every tick asks about a kind of monster, in one shape that is quick to read. */
export interface Habits {
  kind: string;
  def: MonsterDef;
  /** One that is very fast thinks more often, or it would run past the tile that it has to leap from. */
  thinksEveryTicks: number;
  flies: boolean;
  hops: boolean;
  hasShield: boolean;
  heals: boolean;
}

export function habitsOf({ monsters }: Content, kind: string): Habits {
  const def = monsters.get(kind);
  return {
    kind,
    def,
    thinksEveryTicks: clamp(Math.floor(0.5 / (def.speed * TICK_SECONDS)), 1, ticks(THINKS_EVERY_MS)),
    flies: def.gait === 'fly',
    hops: def.gait === 'hop',
    hasShield: Boolean(def.shield),
    heals: def.healEvery > 0,
  };
}
