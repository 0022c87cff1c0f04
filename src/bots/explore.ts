import type { Door } from '../entities/index.ts';
import { type Facing, minBy, type Point, sideOf } from '../rules/geometry.ts';
import type { Ground } from './atlas.ts';
import type { SeenMonster, SeenRoom, View } from './view.ts';

/** Each room on the minimap, nearest first, with the door of this room that leads toward it. */
function waysFrom(view: View, start: SeenRoom): Map<SeenRoom, Door | null> {
  const ways = new Map<SeenRoom, Door | null>([[start, null]]);
  for (const [room, firstDoor] of ways) {
    for (const door of room.doors) {
      const next = view.rooms.find(({ id }) => id === door.to);
      if (next && !ways.has(next)) ways.set(next, firstDoor ?? door);
    }
  }
  return ways;
}

function hasBusiness({ kind, entered, status, hasBoxes }: SeenRoom): boolean {
  return status === 'waiting' || hasBoxes || (!entered && kind !== 'exit');
}

/** The nearest room with something left in it, or else the exit. `door` is null for this very room. */
export function nextErrand(view: View, here: SeenRoom): { door: Door | null; isLeaving: boolean } {
  const ways = [...waysFrom(view, here)];
  const errand = ways.find(([room]) => hasBusiness(room));
  const way = errand ?? ways.find(([{ kind }]) => kind === 'exit');
  return { door: way?.[1] ?? null, isLeaving: !errand && view.isExitOpen };
}

/** In open land: east while it has more than half its hearts, and otherwise home. */
function headingOf({ quarters, maxQuarters }: View): Facing {
  return quarters > maxQuarters / 2 ? 1 : -1;
}

/** Monsters never stop coming in open land, so only these are worth stopping for. */
export function inTheWay(view: View): SeenMonster[] {
  return view.monsters.filter((monster) => sideOf(view.hero.body, monster) === headingOf(view));
}

export function onward(view: View, { graph }: Ground): Point | undefined {
  const here = graph.spotFor(view.hero.body);
  return here && minBy(graph.reachableFrom(here), ({ x }) => -headingOf(view) * x);
}
