import { type Command, type Screen, screenOf } from '../../../src/entities/index.ts';
import { distance } from '../../../src/rules/geometry.ts';
import { px } from '../../../src/rules/units.ts';
import { createSim, perform, type Sim, step } from '../../../src/systems/index.ts';
import { graphOf } from '../../../src/systems/place/navigation/index.ts';
import { playOf } from '../../../src/systems/sim.ts';

/** What always leaves each menu, if it is sent often enough. Passing every turn ends any duel, one way or the other. */
const WAYS_OUT: Partial<Record<Screen, (sim: Sim) => Command[]>> = {
  offer: () => [{ type: 'chooseOffer', index: 0 }],
  reward: () => [{ type: 'chooseReward', index: null }],
  relic: () => [{ type: 'chooseRelic', index: null }],
  awakening: () => [{ type: 'dismissAwakening' }],
  revive: () => [{ type: 'acceptDeath' }],
  visit: () =>
    [0, 1, 2, 3].flatMap((index) => [{ type: 'endVisit' }, { type: 'chooseOption', index, card: 0 }] as const),
  duel: () => [{ type: 'hurry' }, { type: 'endTurn' }, { type: 'hurry' }],
  dying: () => [],
  result: () => [],
};
const PATIENCE_TICKS = 500;
/** Feet this near a door's middle are through it with one step or one drop. */
const AT_DOOR_PX = px(4);

function menuTrap(sim: Sim): string | undefined {
  const screen = screenOf(sim.world);
  const wayOut = WAYS_OUT[screen];
  if (!wayOut) return undefined;
  const copy = createSim(sim.content, structuredClone(sim.world));
  for (let tick = 0; tick < PATIENCE_TICKS; tick++) {
    for (const command of wayOut(copy)) {
      perform(copy, command);
      if (screenOf(copy.world) !== screen) return undefined;
    }
    step(copy);
    if (screenOf(copy.world) !== screen) return undefined;
  }
  return `nothing leaves the ${screen} screen`;
}

function roomTrap(sim: Sim): string | undefined {
  const play = playOf(sim);
  const room = play?.place.map.rooms[play.place.roomId ?? -1];
  if (!play || !room || screenOf(sim.world) !== 'play') return undefined;
  const { avatar, encounter, monsters, barriers } = play.place;
  if (encounter) {
    const isFought = monsters.some((monster) => monster.room === encounter.room);
    if (encounter.room !== room.id) return 'the hero is outside the sealed room';
    return isFought ? undefined : 'a room is sealed with nothing in it to fight';
  }
  if (barriers.some(({ look }) => look === 'bars')) return 'bars are down with no fight on';
  const graph = graphOf(play, room.id);
  const start = graph.spotAt(avatar.body);
  if (!avatar.body.grounded || !start || room.doors.length === 0) return undefined;
  const middles = room.doors.map(({ rect }) => ({ x: rect.x + rect.w / 2, y: rect.y + rect.h / 2 }));
  const hasWay = graph.reachableFrom(start).some((spot) => middles.some((door) => distance(spot, door) < AT_DOOR_PX));
  return hasWay ? undefined : `no door can be reached from ${start.x}, ${start.y} in ${room.template}`;
}

/** Why a player could not go on from here, if they could not. */
export function trapIn(sim: Sim): string | undefined {
  return menuTrap(sim) ?? roomTrap(sim);
}
