/** Some kinds of active reward a way of moving. */

import type { Content } from '../content/index.ts';
import { type HeldActive, middleOf } from '../entities/index.ts';
import { distance, type Point } from '../rules/geometry.ts';
import { px } from '../rules/units.ts';
import type { Spot } from '../systems/index.ts';
import { kindOfActive, type Stance, writtenLevel } from '../systems/queries/index.ts';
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

const ON_THE_RUN: readonly (Stance | undefined)[] = ['keepRunning', 'jumpOnHeads'];
/** In tiles: how near a monster is when it hops, and how far ahead one is when it hops to come down on it. */
const HOP = { near: 4, ontoHead: 2.5, readyInTicks: 12 };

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

function stanceOfActive(content: Content, held: HeldActive): Stance | undefined {
  return kindOfActive(content, held.id).stance?.(writtenLevel(content.actives.get(held.id), held));
}

/** Where its actives would have it go, if they care. Between standing and running, it plays to the one of the higher level. */
export function stanceFor(content: Content, view: View, ground: Ground, quarry: Quarry): Point | undefined {
  const { actives } = view.build;
  const still = actives.find((held) => stanceOfActive(content, held) === 'standStill');
  const running = actives.find((held) => ON_THE_RUN.includes(stanceOfActive(content, held)));
  if (running && running.level > (still?.level ?? 0)) return runThrough(view, ground, quarry);
  return still && standInAura(view, still.id);
}

function isHopWanted(content: Content, { hero: { body }, monsters }: View, held: HeldActive): boolean {
  const stance = stanceOfActive(content, held);
  if (stance !== 'keepJumping' && stance !== 'jumpOnHeads') return false;
  const isCue = held.cooldownTicks < HOP.readyInTicks;
  for (const { x, y, rising } of isCue ? monsters : []) {
    if (rising) continue;
    if (stance === 'keepJumping' && Math.abs(x - body.x) + Math.abs(y - body.y) <= px(HOP.near)) return true;
    if (y === body.y && (x - body.x) * body.vx > 0 && Math.abs(x - body.x) <= px(HOP.ontoHead)) return true;
  }
  return false;
}

/** Whether an active that is all but ready waits for a jump. */
export function wantsToHop(content: Content, view: View): boolean {
  if (!view.hero.body.grounded) return false;
  for (const held of view.build.actives) if (isHopWanted(content, view, held)) return true;
  return false;
}
