import { type Facing, minBy, type Point, sideOf } from '../rules/geometry.ts';
import { px } from '../rules/units.ts';
import type { Ground } from './ground.ts';
import type { SeenMonster, View } from './view.ts';

/** It fights no farther than this from a beset camp, or the siege would lapse. */
const BY_THE_CAMP_PX = px(11);

/** In open land: east while it has more than half its hearts and nobody to lead, and otherwise home. */
function headingOf({ quarters, maxQuarters, rescue }: View): Facing {
  return quarters > maxQuarters / 2 && rescue?.step !== 'lead' ? 1 : -1;
}

export function isHomeward(view: View): boolean {
  return headingOf(view) === -1;
}

/** Monsters never stop coming in open land, so only these are worth stopping for. */
export function inTheWay(view: View): SeenMonster[] {
  const { monsters, rescue } = view;
  if (rescue?.step === 'siege') return monsters.filter(({ x }) => Math.abs(x - rescue.x) <= BY_THE_CAMP_PX);
  return monsters.filter((monster) => sideOf(view.hero.body, monster) === headingOf(view));
}

export function onward(view: View, { graph }: Ground): Point | undefined {
  const { rescue, fixtures, hero } = view;
  const here = graph.spotFor(hero.body);
  if (!here) return undefined;
  const isGoal = rescue && rescue.step !== 'seek';
  const goal = isGoal && fixtures.find(({ x, person }) => person && Math.abs(x - rescue.x) <= px(3));
  return goal || minBy(graph.reachableFrom(here), ({ x }) => -headingOf(view) * x);
}
