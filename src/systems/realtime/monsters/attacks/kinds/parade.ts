import { z } from 'zod';
import { field } from '../../../../../content/index.ts';
import { type Attack, middleOf, saved } from '../../../../../entities/index.ts';
import { px, ticks } from '../../../../../rules/units.ts';
import { type Terrain, terrainOf } from '../../../../place/terrain/index.ts';
import { endOfGround, groundBelow } from '../ground.ts';
import { type DefOf, defineAttack, defineMotion, launch } from '../kind.ts';
import { shotDue, straightMotion, volleyFields, volleyTicks, volleyZones } from '../shots.ts';

const fields = {
  ...volleyFields,
  speed: field.positive,
  sizePx: field.size,
  /** How far above the ground each goes, in turn. */
  raisedPx: z.array(field.whole).min(1).default([0]),
};

const marching = defineMotion('marching', { vx: saved.speed }, { airborne: false, ...straightMotion() });

/** The aim is just inside the end of the ground that it sets out from. */
function shotOf(
  terrain: Terrain,
  { aim }: Attack,
  { look, speed, sizePx, raisedPx }: DefOf<typeof fields>,
  nth: number,
) {
  const [left, right] = [endOfGround(terrain, aim, -1), endOfGround(terrain, aim, 1)];
  const side = aim.x - left < right - aim.x ? 1 : -1;
  const feet = { x: aim.x, y: aim.y - (raisedPx[nth % raisedPx.length] ?? 0) };
  const motion = marching.create({ vx: side * px(speed) });
  const ticksLeft = ticks((1000 * (right - left)) / px(speed));
  return { look, ...middleOf(feet, sizePx), size: sizePx, motion, ticksLeft };
}

/** A file of things crosses the room from the wall that is farther from the hero: some to jump, some to stay under. */
export const parade = defineAttack({
  fields,
  motions: [marching],

  aim(play) {
    const terrain = terrainOf(play);
    const ground = groundBelow(terrain, play.place.avatar.body);
    const [left, right] = [endOfGround(terrain, ground, -1), endOfGround(terrain, ground, 1)];
    return { x: ground.x - left > right - ground.x ? left + 1 : right - 1, y: ground.y };
  },

  strikeTicks: volleyTicks,

  strike(play, _, attack, def) {
    const nth = shotDue(def, attack);
    if (nth !== null) launch(play, attack, shotOf(terrainOf(play), attack, def, nth));
  },

  zones: (terrain, _, attack, def) =>
    volleyZones(def, (nth) => marching.zone(terrain, shotOf(terrain, attack, def, nth))),
});
