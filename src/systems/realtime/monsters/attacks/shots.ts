import type { z } from 'zod';
import { field } from '../../../../content/index.ts';
import { type Attack, type Hazard, type KindState, MOST_COUNTED } from '../../../../entities/index.ts';
import { boxAround, lengthOf, type Size } from '../../../../rules/geometry.ts';
import { TICK_SECONDS, TILE, ticks, tileOf } from '../../../../rules/units.ts';
import { delayZone, type Zone } from '../../../../rules/zones.ts';
import { type Terrain, terrainOf } from '../../../place/terrain/index.ts';
import type { Play } from '../../../sim.ts';
import { breakHazard } from '../../combat/index.ts';
import { type Shot, touchHero } from './kind.ts';

/** What the kinds of attack that launch hazards share. */

/** What leaves the monster: its picture, how many, and how far apart. */
export const volleyFields = { look: field.id, count: field.several.default(1), everyMs: field.duration.default(100) };

type Volley = z.output<z.ZodObject<typeof volleyFields>>;

export function volleyTicks({ count, everyMs }: Volley): number {
  return 1 + (count - 1) * ticks(everyMs);
}

/** Which of the volley leaves on this tick of the strike, counted from 0; null if none does. */
export function shotDue({ everyMs }: Volley, attack: Attack): number | null {
  const nth = (attack.ticks - 1) / ticks(everyMs);
  return Number.isInteger(nth) ? nth : null;
}

/** The zone of each shot, from when it leaves. */
export function volleyZones({ count, everyMs }: Volley, zoneOf: (nth: number) => Zone): Zone[] {
  const zones: Zone[] = [];
  for (let nth = 0; nth < count; nth++) zones.push(delayZone(zoneOf(nth), nth * ticks(everyMs)));
  return zones;
}

/** A path is searched for its end in steps of about this length. */
const PROBE_PX = TILE / 4;

/** A wall stops any shot. One that keeps to the floor stops where that ends, too. */
function isStopped(terrain: Terrain, x: number, y: number, { h }: Size, needsFloor: boolean): boolean {
  const column = tileOf(x);
  return terrain.isSolid(column, tileOf(y)) || (needsFloor && !terrain.isFloor(column, tileOf(y + h / 2 + 1)));
}

/** The `step` and `zone` of a hazard that keeps its speed, in pixels a second, until the terrain stops it. */
export function straightMotion<State extends KindState & { vx: number; vy?: number }>({ needsFloor = false } = {}) {
  return {
    step(play: Play, hazard: Hazard<State>): void {
      const { vx, vy = 0 } = hazard.motion;
      hazard.x += vx * TICK_SECONDS;
      hazard.y += vy * TICK_SECONDS;
      if (isStopped(terrainOf(play), hazard.x, hazard.y, hazard.size, needsFloor)) breakHazard(play, hazard);
      else touchHero(play, hazard);
    },

    zone(terrain: Terrain, { x, y, size, motion: { vx, vy = 0 }, ticksLeft }: Shot<State>): Zone {
      const velocity = { x: vx * TICK_SECONDS, y: vy * TICK_SECONDS };
      // A save may claim any life for it.
      const life = Math.min(ticksLeft, MOST_COUNTED);
      let until = 0;
      // In strides while it can, and then a tick at a time.
      let stride = Math.max(1, Math.floor(PROBE_PX / Math.max(1, lengthOf(velocity.x, velocity.y))));
      while (stride > 0) {
        const tick = until + stride;
        if (tick <= life && !isStopped(terrain, x + velocity.x * tick, y + velocity.y * tick, size, needsFloor))
          until = tick;
        else stride = stride > 1 ? 1 : 0;
      }
      return { box: boxAround({ x, y }, size), velocity, from: 0, until };
    },
  };
}
