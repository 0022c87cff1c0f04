import type { Content, RoomKind } from '../content/index.ts';
import type { Door, Fixture } from '../entities/index.ts';
import { Chests, holdsChest, isWorthSavingChests } from './chests.ts';
import { Forks } from './forks.ts';
import type { Profile } from './profiles.ts';
import type { SeenRoom, View } from './view.ts';

/** What to do next. With neither a door nor a warp, it is to be done in this very room. */
export interface Errand {
  door?: Door;
  warpTo?: number;
  /** What to use there, other than boxes. */
  use?: Fixture['kind'];
  /** The chest in this room is to stay shut for now. */
  savesChest?: boolean;
}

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

function along(view: View, way: readonly Door[], savesChest: boolean): Errand {
  const warpTo = way.length < LONG_WALK ? undefined : way.findLast(({ to }) => view.canWarpTo(to))?.to;
  return warpTo === undefined ? { door: way[0], savesChest } : { warpTo, savesChest };
}

type Wish = readonly [wants: (room: SeenRoom) => boolean, use?: Errand['use']];

/** Chooses the way through one act. */
export class Errands {
  private readonly visited = new Set<Fixture['kind']>();
  private readonly chests = new Chests();
  private readonly forks: Forks;

  constructor(
    private readonly content: Content,
    private readonly profile: Profile,
    private readonly acts: number,
  ) {
    this.forks = new Forks(content);
  }

  /** It stops once an act at each kind of place, whatever it chooses there. */
  noteVisit(kind: Fixture['kind']): void {
    this.visited.add(kind);
  }

  next(view: View, here: SeenRoom): Errand {
    for (const { kind, used } of view.fixtures) if (used) this.noteVisit(kind);
    const isAwaiting = this.profile.plans && view.isAwaitingChest();
    const saves = this.profile.plans && !isAwaiting && isWorthSavingChests(this.content, view);
    const savesChest = saves && holdsChest(here);
    const ways = [...waysFrom(view, here)];
    for (const [wants, use] of this.wishes(view, isAwaiting, saves)) {
      const way = ways.find(([room]) => wants(room))?.[1];
      if (!way) continue;
      if (way.length > 0) return along(view, way, savesChest);
      if (here.kind === 'treasure' && here.hasBoxes) this.chests.goFor(view, here, isAwaiting);
      return { use };
    }
    return {};
  }

  /** The most pressing first. */
  private wishes(view: View, isAwaiting: boolean, savesChests: boolean): Wish[] {
    const { quarters, maxQuarters, isBossDoorOpen, isExitOpen } = view;
    const spiritShare = view.spiritShare();
    const hasBoxesToOpen = (room: SeenRoom): boolean => room.hasBoxes && !this.chests.isGivenUp(room, isAwaiting);
    const hasBusiness = (room: SeenRoom): boolean => {
      const { kind, entered, status, hasBoxes } = room;
      if (kind === 'elite' && status === 'waiting') return spiritShare >= FIT_FOR_ELITE;
      if (this.profile.plans && this.forks.isPassedOver(view, room)) return false;
      if (kind === 'boss' || kind === 'exit') return hasBoxes;
      return status === 'waiting' || !entered || (hasBoxesToOpen(room) && !(savesChests && holdsChest(room)));
    };
    const isWon = ({ kind, status }: SeenRoom): boolean => kind === 'boss' && status === 'secured';
    const { technique, relic, potion } = this.content.rules.visits.shop;
    return [
      [(room) => isWon(room) && !room.hasBoxes, view.act < Math.min(this.acts, view.acts()) ? 'stair' : 'exit'],
      [isWon],
      this.visit('rest', 'campfire', Math.min(quarters / maxQuarters, spiritShare) <= BADLY_HURT),
      [(room) => isAwaiting && holdsChest(room) && hasBoxesToOpen(room)],
      this.visit(
        'event',
        'omen',
        view.rooms.some(({ kind, entered }) => kind === 'event' && entered),
      ),
      [hasBusiness],
      [hasBoxesToOpen],
      this.visit('shop', 'stall', view.gold >= Math.min(technique.gold, relic.gold, potion.gold)),
      this.visit('rest', 'campfire', true),
      [({ kind }) => kind === 'boss' && isBossDoorOpen],
      [({ kind, entered }) => kind !== 'boss' && !entered],
      [({ kind }) => kind === 'exit' && isExitOpen, 'exit'],
      // With room encounters off, that is where the monsters come.
      [({ kind }) => kind === 'horde'],
    ];
  }

  private visit(room: RoomKind, host: Fixture['kind'], isTime: boolean): Wish {
    const isWanted = isTime && this.profile.visits && !this.visited.has(host);
    return [({ kind }) => isWanted && kind === room, host];
  }
}
