import type { Content } from '../content/index.ts';
import { minBy, type Point, sideOf } from '../rules/geometry.ts';
import { px, VIEW } from '../rules/units.ts';
import type { Spot } from '../systems/index.ts';
import type { Ground } from './ground.ts';
import { holdsBack } from './pursuit.ts';
import { stanceFor } from './stances.ts';
import type { View } from './view.ts';

/** How far inside the sword's reach it stands, so that a monster's step back does not spoil the swing. */
const INSIDE_REACH_PX = 28;
/** And how far outside, to draw a lord's fight out. */
const OUT_OF_REACH_PX = 40;

/** Of these things, the one that is quickest to get to, and the spot under it. */
export function quickest<Thing extends Point>(
  { graph }: Ground,
  from: Point,
  things: readonly Thing[],
): { thing: Thing; spot: Spot } | undefined {
  const here = graph.spotFor(from);
  const placed: { thing: Thing; spot: Spot }[] = [];
  for (const thing of things) {
    const spot = graph.spotFor(thing);
    if (spot) placed.push({ thing, spot });
  }
  return here && minBy(placed, ({ spot }) => graph.cost(here, spot));
}

/** Where to stand in a fight: by a heart that it needs, or a sword's length from the nearest monster. */
export function stationIn(content: Content, view: View, ground: Ground, usesActives: boolean): Point | undefined {
  const { body } = view.hero;
  const hearts = view.quarters < view.maxQuarters ? view.pickups.filter(({ kind }) => kind === 'quarter') : [];
  const heart = quickest(ground, body, hearts);
  if (heart) return heart.spot;

  const target = quickest(ground, body, view.monsters);
  if (!target) {
    const [arrow] = view.arrows;
    return (
      arrow && ground.graph.nearestSpot({ x: body.x + (arrow.x * VIEW.w) / 2, y: body.y + (arrow.y * VIEW.w) / 2 })
    );
  }
  const { thing: monster, spot } = target;
  const spares = usesActives && content.bosses.has(monster.kind) && holdsBack(view);
  const reach =
    px(content.rules.combat.melee.reach) + monster.size.w / 2 + (spares ? OUT_OF_REACH_PX : -INSIDE_REACH_PX);
  const stance = usesActives && !spares && stanceFor(content, view, ground, { x: monster.x, spot, reach });
  if (stance) return stance;
  if (!spares && body.y === spot.y && Math.abs(monster.x - body.x) <= reach) return { x: body.x, y: body.y };
  const station = { x: monster.x + sideOf(monster, body) * reach, y: spot.y };
  return ground.graph.spotUnder(station)?.floor === spot.floor ? station : spot;
}
