import type { Content, MonsterDef } from '../../../content/index.ts';
import type { Monster } from '../../../entities/index.ts';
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
  isBoss: boolean;
}

function habitsOf({ bosses, monsters }: Content, kind: string): Habits {
  const def = monsters.get(kind);
  return {
    kind,
    def,
    thinksEveryTicks: clamp(Math.floor(0.5 / (def.speed * TICK_SECONDS)), 1, ticks(THINKS_EVERY_MS)),
    flies: def.gait === 'fly',
    hops: def.gait === 'hop',
    hasShield: Boolean(def.shield),
    heals: def.healEvery > 0,
    isBoss: bosses.has(kind),
  };
}

/** Monsters whose ids are this far apart share a slot, which only costs a look-up. It is a power of two. */
const SLOTS = 4096;

/** A slot by the monster's id is several times quicker to reach than an entry by its kind. */
class HabitsCache {
  private readonly byKind = new Map<string, Habits>();
  private readonly slots = new Array<Habits | undefined>(SLOTS).fill(undefined);

  of(content: Content, { id, kind }: Monster): Habits {
    const known = this.slots[id & (SLOTS - 1)];
    if (known && known.kind === kind) return known;
    const habits = this.byKind.get(kind) ?? habitsOf(content, kind);
    this.byKind.set(kind, habits);
    this.slots[id & (SLOTS - 1)] = habits;
    return habits;
  }
}

export function habitsCache(): HabitsCache {
  return new HabitsCache();
}
