import { z } from 'zod';
import { field } from '../../../../../content/index.ts';
import { type Attack, middleOf, saved } from '../../../../../entities/index.ts';
import { boxAround, type Point, sideOf } from '../../../../../rules/geometry.ts';
import { ticks } from '../../../../../rules/units.ts';
import { delayZone, stillZone } from '../../../../../rules/zones.ts';
import { type Terrain, terrainOf } from '../../../../place/terrain/index.ts';
import { emit } from '../../../../sim.ts';
import { landBlow } from '../../../combat/index.ts';
import { endOfGround, groundBelow } from '../ground.ts';
import { type DefOf, defineAttack, defineMotion, launch } from '../kind.ts';
import { shotDue, volleyFields, volleyTicks } from '../shots.ts';

const fields = {
  ...volleyFields,
  /** Under the hero each time; in a row from the monster; or across the room, each time between the last. */
  layout: z.enum(['follows', 'row', 'comb']),
  zonePx: field.size,
  /** Between the columns of a row or a comb. With none, a comb is a flood. */
  gapPx: field.whole.default(0),
  warnMs: field.duration.min(300),
  lastsMs: field.duration,
};
type Def = DefOf<typeof fields>;

/** It lands one blow at most, and stands out its time so that the player sees what it was. */
const column = defineMotion(
  'column',
  { lastsTicks: saved.count, spent: z.boolean() },
  {
    airborne: false,
    step(play, hazard) {
      hazard.motion.spent ||= landBlow(play, hazard.blow, boxAround(hazard, hazard.size));
    },
    zone: (_, hazard) => stillZone(boxAround(hazard, hazard.size), 0, hazard.ticksLeft),
  },
);

/** Harmless: it only shows where a column will stand. */
const brewing = defineMotion(
  'brewing',
  { warnTicks: saved.count.min(1), lastsTicks: saved.count },
  {
    airborne: false,
    step(play, hazard) {
      if (hazard.ticksLeft > 0) return;
      const { lastsTicks } = hazard.motion;
      Object.assign(hazard, { motion: column.create({ lastsTicks, spent: false }), ticksLeft: lastsTicks });
      emit(play, 'columnErupted', { id: hazard.id, look: hazard.look, x: hazard.x, y: hazard.y });
    },
    zone: (_, hazard) => stillZone(boxAround(hazard, hazard.size), hazard.ticksLeft, hazard.motion.lastsTicks),
  },
);

function shotAt(feet: Point, { look, zonePx, warnMs, lastsMs }: Def) {
  const motion = brewing.create({ warnTicks: ticks(warnMs), lastsTicks: ticks(lastsMs) });
  return { look, ...middleOf(feet, zonePx), size: zonePx, motion, ticksLeft: motion.warnTicks };
}

/** Where the columns of one shot of the volley stand, as far as that is known from its aim. */
function spotsOf(terrain: Terrain, { from, aim }: Attack, { layout, zonePx, gapPx }: Def, nth: number): Point[] {
  if (layout === 'follows') return nth === 0 ? [aim] : [];
  const pitch = zonePx.w + gapPx;
  const left = endOfGround(terrain, aim, -1) - zonePx.w / 2;
  const right = endOfGround(terrain, aim, 1) + zonePx.w / 2;
  if (layout === 'row') {
    // Counted back from the aim, so that one of the row stands on it.
    const x = aim.x + sideOf(from, aim) * pitch * (nth - Math.floor(Math.abs(aim.x - from.x) / pitch));
    return x > left && x < right ? [{ x, y: aim.y }] : [];
  }
  const through = aim.x + ((nth % 2) * pitch) / 2;
  const spots: Point[] = [];
  for (let x = through - pitch * Math.floor((through - left) / pitch); x < right; x += pitch)
    spots.push({ x, y: aim.y });
  return spots;
}

/** Columns stand up from the floor, or come down on it, each after a warning of its own. */
export const erupt = defineAttack({
  fields,
  motions: [brewing, column],

  aim(play, _, { layout }) {
    const { body } = play.place.avatar;
    return layout === 'follows' ? terrainOf(play).floorBelow(body) : groundBelow(terrainOf(play), body);
  },

  strikeTicks: volleyTicks,

  strike(play, _, attack, def) {
    const nth = shotDue(def, attack);
    if (nth === null) return;
    const terrain = terrainOf(play);
    const isChasing = def.layout === 'follows' && nth > 0;
    const spots = isChasing ? [terrain.floorBelow(play.place.avatar.body)] : spotsOf(terrain, attack, def, nth);
    for (const feet of spots) launch(play, attack, shotAt(feet, def));
  },

  /** A row is shown whole. Of the others only the first is, or a comb would seem to have no gaps. */
  zones(terrain, _, attack, def) {
    if (attack.phase === 'strike' && attack.ticks > 0 && def.layout !== 'row') return [];
    return Array.from({ length: def.layout === 'row' ? def.count : 1 }, (_, nth) =>
      spotsOf(terrain, attack, def, nth).map((feet) =>
        delayZone(brewing.zone(terrain, shotAt(feet, def)), nth * ticks(def.everyMs)),
      ),
    ).flat();
  },
});
