/** Some kinds of active reward a way of moving. */

import type { Content } from '../content/index.ts';
import { middleOf } from '../entities/index.ts';
import { distance, type Point } from '../rules/geometry.ts';
import type { Spot } from '../systems/index.ts';
import { kindOfActive } from '../systems/queries/index.ts';
import type { Ground } from './ground.ts';
import type { View } from './view.ts';

/** The monster that it is after: where it is, the spot under it, and from how far the sword gets it. */
interface Quarry {
  x: number;
  spot: Spot;
  reach: number;
}

/** Fewer than this in the circle die sooner by the sword. */
const WORTH_STANDING_FOR = 2;
/** It turns round when it is this share of its reach past the monster. */
const TURNS_AT = 0.6;

function standInAura({ hero: { body }, halos, monsters }: View, card: string): Point | undefined {
  const aura = halos().find((halo) => halo.card === card)?.circles[0];
  if (!aura || !body.grounded) return undefined;
  const caught = monsters.filter((monster) => distance(middleOf(monster, monster.size), body) <= aura.radius);
  return caught.length >= WORTH_STANDING_FOR ? { x: body.x, y: body.y } : undefined;
}

/** To and fro past the monster, so that the trail is laid under it and the sword still reaches. */
function runThrough({ hero: { body } }: View, { graph }: Ground, { x, spot, reach }: Quarry): Point | undefined {
  if (body.y !== spot.y || Math.abs(x - body.x) > 2 * reach) return undefined;
  const heading = Math.sign(body.vx) || Math.sign(x - body.x) || 1;
  return [heading, -heading]
    .filter((way) => (body.x - x) * way < reach * TURNS_AT)
    .map((way) => ({ x: x + way * reach, y: spot.y }))
    .find((end) => graph.spotUnder(end)?.floor === spot.floor);
}

/** Where its actives would have it go, if they care. With both stances, it plays to the one of the higher level. */
export function stanceFor(content: Content, view: View, ground: Ground, quarry: Quarry): Point | undefined {
  const [still, running] = ['standStill', 'keepRunning'].map((stance) =>
    view.build.actives.find(({ id }) => kindOfActive(content, id).stance === stance),
  );
  if (running && running.level > (still?.level ?? 0)) return runThrough(view, ground, quarry);
  return still && standInAura(view, still.id);
}
