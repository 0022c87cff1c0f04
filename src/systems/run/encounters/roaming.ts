import type { EventOf } from '../../../entities/index.ts';
import { currentRoom } from '../../../entities/index.ts';
import { pickKind } from '../../../rules/hordes.ts';
import { pick } from '../../../rules/rng.ts';
import { reinforce } from '../../realtime/monsters/index.ts';
import { actOf, type Play, regionOf } from '../../sim.ts';

/** With room encounters off, the act's budget comes as global reinforcement instead, wherever there would be hordes. */
export function reinforceAct(play: Play): void {
  const { content, place, run } = play;
  const { roomEncounters, spawning } = content.features;
  const room = currentRoom(place);
  if (run.kind !== 'descent' || roomEncounters.enabled || !spawning.enabled || room?.kind !== 'horde') return;
  place.spawnBudget -= reinforce(play, content.rules.reinforcement, {
    wanted: actOf(play).reinforcementsAlive,
    budget: place.spawnBudget,
    room: room.id,
    allows: () => true,
    pickKind: () => pickKind(run.rng.packs, pick(run.rng.packs, regionOf(play).packs)),
  });
}

export function countReinforcementKill({ place }: Play, { id }: EventOf<'monsterDied'>): void {
  if (place.monsters.some((monster) => monster.id === id && monster.source === 'reinforcement')) place.slain += 1;
}
