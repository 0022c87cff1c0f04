import type { EventOf, Monster } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';
import { callToDuel, startDuel } from '../../cards/duel/index.ts';
import { healSpirit, isAlive } from '../../home/hero/index.ts';
import { bossAhead, stateOf, triggeredRoom } from '../../place/dungeon/index.ts';
import { sealRoom, unsealRoom } from '../../run/encounters/index.ts';
import { cacheOf, emit, type Play, type Stage } from '../../sim.ts';
import { clearHazards, killMonster, monsterMiddle } from '../combat/index.ts';
import { habitsCache, spawnMonster } from '../monsters/index.ts';
import { resumeSize, startSmall } from './growth.ts';
import { runPhase } from './phases.ts';

/** The boss whose body is being fought. */
export function bossOf(stage: Stage): Monster | undefined {
  const habits = cacheOf(stage, habitsCache);
  for (const monster of stage.place.monsters) {
    if (habits.of(stage.content, monster).isBoss && !monster.duelist && monster.state !== 'dead') return monster;
  }
  return undefined;
}

function makeEntrance(play: Play): void {
  const room = triggeredRoom(play);
  if (room?.kind !== 'boss' || !room.focus) return;
  const kind = bossAhead(play);
  const boss = spawnMonster(play, { kind, at: room.focus, room: room.id, source: 'placed' });
  startSmall(play, boss);
  boss.risingTicks = ticks(play.content.rules.monsters.bossEntranceMs);
  stateOf(play.place, room.id).status = 'fighting';
  sealRoom(play, room, [boss.id]);
  emit(play, 'bossAppeared', { id: boss.id, monster: kind });
  // So that ringing the bell on the way is never paid for here.
  healSpirit(play, Number.POSITIVE_INFINITY);
}

/** Its spirit is left, to be banished in a duel. Its minions go with its body. */
function breakBody(play: Play, boss: Monster): void {
  const { place } = play;
  const room = boss.room === null ? undefined : place.map.rooms[boss.room];
  if (!room) {
    killMonster(play, boss);
    return;
  }
  resumeSize(play, boss);
  callToDuel(boss);
  for (const minion of place.monsters.filter(({ source, state }) => source === 'summoned' && state !== 'dead')) {
    killMonster(play, minion);
  }
  clearHazards(play);
  emit(play, 'bossBroken', { id: boss.id, ...monsterMiddle(boss) });
  startDuel(play, room.id, 'boss');
}

export function runBossRoom(play: Play): void {
  if (!isAlive(play)) return;
  const boss = bossOf(play);
  if (!boss) makeEntrance(play);
  else if (boss.health <= 0) breakBody(play, boss);
  else if (boss.risingTicks === 0) runPhase(play, boss);
}

export function liftBossBarriers(play: Play, { kind }: EventOf<'duelWon'>): void {
  if (kind === 'boss') unsealRoom(play);
}
