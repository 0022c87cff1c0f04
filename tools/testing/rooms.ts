import type { Room } from '../../src/entities/index.ts';
import { justInside } from '../../src/systems/place/dungeon/reachability.ts';
import { terrainOf } from '../../src/systems/place/terrain/index.ts';
import type { TestGame } from './testGame.ts';

export function roomsOf(game: TestGame, kind: Room['kind']): Room[] {
  return game.place.map.rooms.filter((room) => room.kind === kind);
}

/** Sets the hero down a step or two inside a room's first door, which sets it off if it was waiting. */
export function dropInto(game: TestGame, { id, doors: [door] }: Room): void {
  if (!door) throw new Error(`Room ${id} has no door`);
  const { x, y } = terrainOf(game.play).floorBelow(justInside(door));
  game.standAt({ x: x + { left: 8, right: -8, top: 0, bottom: 0 }[door.side], y });
  if (door.side === 'bottom') game.hold('jump', 200);
}

/** Enters a horde room and strikes its pack dead. */
export function secure(game: TestGame, room: Room): void {
  dropInto(game, room);
  game.slay();
  game.wait(20);
}
