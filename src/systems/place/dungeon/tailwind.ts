/** Between fights a run along clear floor gathers speed. It drops before an edge and in the air, so no jump changes. */
import { currentRoom, isFighting, noSteering, type Steering } from '../../../entities/index.ts';
import { px, TICK_SECONDS, tileOf } from '../../../rules/units.ts';
import { cacheOf, type Stage } from '../../sim.ts';
import { movementOf } from '../movement/index.ts';
import { terrainOf } from '../terrain/index.ts';

/** So many tiles of safe floor must lie ahead. */
const CLEAR_TILES = 2;

/** Not before the act's first fight, nor at a treasure room's jumps. */
function isCalm({ place }: Stage): boolean {
  if (place.fights === 0 || place.encounter) return false;
  if (currentRoom(place)?.kind === 'treasure') return false;
  return !place.monsters.some(isFighting);
}

function isClearAhead(stage: Stage, side: number): boolean {
  const { x, y } = stage.place.avatar.body;
  const terrain = terrainOf(stage);
  for (let tiles = 1; tiles <= CLEAR_TILES; tiles++) {
    const ahead = x + side * px(tiles);
    if (!terrain.isFloor(tileOf(ahead), tileOf(y))) return false;
    if (terrain.pricks(ahead, y, stage.content.rules.movement.bodyPx)) return false;
  }
  return true;
}

/** The player's steering, pushed past its end where the wind blows. */
export function withTailwind(stage: Stage): Steering {
  const { content, world, place } = stage;
  const { body, steering } = place.avatar;
  const wind = world.run && !place.land && content.acts.get(world.run.act).tailwind;
  if (!wind || !body.grounded || Math.abs(steering.move) < wind.fromStick) return steering;
  const side = Math.sign(steering.move);
  const pace = (body.vx * side) / px(movementOf(stage).runSpeed);
  if (pace < wind.fromStick || !isCalm(stage) || !isClearAhead(stage, side)) return steering;
  const pushed = Object.assign(cacheOf(stage, noSteering), steering);
  pushed.move = side * Math.min(wind.most, pace + wind.gain * TICK_SECONDS);
  return pushed;
}
