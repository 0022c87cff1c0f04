import { type Facing, minBy, type Point, sideOf } from '../rules/geometry.ts';
import type { Ground } from './ground.ts';
import type { SeenMonster, View } from './view.ts';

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
