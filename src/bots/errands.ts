import type { Door, Fixture } from '../entities/index.ts';
import { ticks } from '../rules/units.ts';
import type { SeenRoom, View } from './view.ts';

/** What to do next. With neither a door nor a warp, it is to be done in this very room. */
export interface Errand {
  door?: Door;
  warpTo?: number;
  /** What to use there, other than boxes. */
  use?: Fixture['kind'];
}

/** A chest is left alone once it has cost this much, or when the hero has no more than that to lose. */
const CHEST_IS_WORTH = { ms: 60_000, quarters: 2 };
/** An elite is challenged only with this share of Spirit. */
const FIT_FOR_ELITE = 0.7;
/** With no more than this share of either life, the campfire comes first. */
const BADLY_HURT = 0.4;
/** A walk of so many doors is worth a warp. */
const LONG_WALK = 2;

/** Each room on the minimap, nearest first, with the doors that lead to it. */
function waysFrom(view: View, start: SeenRoom): Map<SeenRoom, Door[]> {
  const ways = new Map<SeenRoom, Door[]>([[start, []]]);
  for (const [room, way] of ways) {
    for (const door of room.doors) {
      const next = view.rooms.find(({ id }) => id === door.to);
      if (next && !ways.has(next)) ways.set(next, [...way, door]);
    }
  }
  return ways;
}

function along(view: View, way: readonly Door[]): Errand {
  const warpTo = way.slice(LONG_WALK - 1).findLast(({ to }) => view.canWarpTo(to))?.to;
  return warpTo === undefined ? { door: way[0] } : { warpTo };
}

type Wish = readonly [wants: (room: SeenRoom) => boolean, use?: Errand['use']];

/** Chooses the way through one act. */
export class Errands {
  private hasRested = false;
  /** By treasure room: how things stood when it first went for the chest. */
  private readonly attempts = new Map<number, { tick: number; quarters: number }>();
  private readonly givenUp = new Set<number>();

  constructor(private readonly acts: number) {}

  next(view: View, here: SeenRoom): Errand {
    this.hasRested ||= view.fixtures.some(({ used }) => used);
    if (here.kind === 'treasure' && here.hasBoxes) this.weighChest(view, here);
    const ways = [...waysFrom(view, here)];
    for (const [wants, use] of this.wishes(view)) {
      const way = ways.find(([room]) => wants(room))?.[1];
      if (way) return way.length > 0 ? along(view, way) : { use };
    }
    return {};
  }

  /** The most pressing first. */
  private wishes(view: View): Wish[] {
    const { quarters, maxQuarters, isBossDoorOpen, isExitOpen } = view;
    const spiritShare = view.spirit / view.maxSpirit();
    const health = Math.min(quarters / maxQuarters, spiritShare);
    const hasFire = ({ kind }: SeenRoom): boolean => kind === 'rest' && !this.hasRested;
    const hasBusiness = ({ id, kind, entered, status, hasBoxes }: SeenRoom): boolean => {
      if (kind === 'elite' && status === 'waiting') return spiritShare >= FIT_FOR_ELITE;
      if (kind === 'boss' || kind === 'exit') return hasBoxes;
      return status === 'waiting' || !entered || (hasBoxes && !this.givenUp.has(id));
    };
    const isWon = ({ kind, status }: SeenRoom): boolean => kind === 'boss' && status === 'secured';
    return [
      [(room) => isWon(room) && !room.hasBoxes, view.act < this.acts ? 'stair' : 'exit'],
      [isWon],
      [(room) => hasFire(room) && health <= BADLY_HURT, 'campfire'],
      [hasBusiness],
      [(room) => hasFire(room) && health < 1, 'campfire'],
      [({ kind }) => kind === 'boss' && isBossDoorOpen],
      [({ kind, entered }) => kind !== 'boss' && !entered],
      [({ kind }) => kind === 'exit' && isExitOpen, 'exit'],
      // With room encounters off, that is where the monsters come.
      [({ kind }) => kind === 'horde'],
    ];
  }

  private weighChest({ tick, quarters }: View, { id }: SeenRoom): void {
    const start = this.attempts.get(id) ?? { tick, quarters };
    this.attempts.set(id, start);
    const isDear = quarters <= Math.max(CHEST_IS_WORTH.quarters, start.quarters - CHEST_IS_WORTH.quarters);
    if (isDear || tick - start.tick > ticks(CHEST_IS_WORTH.ms)) this.givenUp.add(id);
  }
}
