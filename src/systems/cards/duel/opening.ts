import { nth } from '../../../content/index.ts';
import { type DuelKind, enterState, type Monster, noteFound, type Room } from '../../../entities/index.ts';
import { distance } from '../../../rules/geometry.ts';
import { shuffled } from '../../../rules/rng.ts';
import { isAlive } from '../../home/hero/index.ts';
import { stateOf, triggeredRoom } from '../../place/dungeon/index.ts';
import { recallActives } from '../../realtime/actives/index.ts';
import { crackedIntents, spawnMonster } from '../../realtime/monsters/index.ts';
import { emit, type Play, regionOf } from '../../sim.ts';
import { createDuel, createEnemy, deckFor } from '../core/index.ts';
import { WorldCore } from '../effects/index.ts';
import { markLineup } from './marks.ts';

function placeLineup(play: Play, { id: room, focus }: Room, listed: readonly string[]): void {
  const { maxEnemies, staging } = play.content.rules.duel;
  if (!focus) return;
  if (listed.length > maxEnemies) emit(play, 'warning', { code: 'lineupTooLarge', room, count: listed.length });
  const lineup = listed.slice(0, maxEnemies);
  for (const [slot, kind] of lineup.entries()) {
    const at = { x: focus.x + (slot - (lineup.length - 1) / 2) * staging.spacingPx, y: focus.y };
    spawnMonster(play, { kind, at, room, source: 'placed', duelist: true });
  }
}

/** Stands a line-up in each duel and elite room, where it waits in sight: the given one, or the region's in turn. */
export function placeLineups(play: Play, given?: readonly string[]): void {
  const { lineups, elites } = regionOf(play);
  for (const [kind, choices] of Object.entries({ duel: lineups, elite: elites })) {
    const order = given ? [given] : shuffled(play.run.rng.packs, choices);
    for (const [index, room] of play.place.map.rooms.filter((room) => room.kind === kind).entries()) {
      placeLineup(play, room, nth(order, (index % order.length) + 1));
    }
  }
}

/** With the room's duelists, the nearest first. */
export function startDuel(play: Play, room: number, kind: Exclude<DuelKind, 'bell'>): void {
  const { place, run } = play;
  const hero = place.avatar.body;
  const monsters = place.monsters
    .filter((monster) => monster.duelist && monster.room === room && monster.state !== 'dead')
    .sort((a, b) => distance(a.body, hero) - distance(b.body, hero));
  const core = new WorldCore(play);
  const entrants = monsters.map((each) => ({
    id: each.id,
    monster: each.kind,
    position: null,
    minion: false,
    cracked: crackedIntents(play.content, each),
  }));
  const enemies = entrants.map((entrant, index) => createEnemy(core, kind, entrant, entrants.slice(0, index)));
  run.duel = createDuel(core, { kind, room }, enemies, deckFor(play.content, run.build));
  markLineup(play, run.duel);
  for (const { id } of run.build.deck) noteFound(play.world, id);
  stateOf(place, room).status = 'fighting';
  place.avatar.swing = null;
  place.avatar.invulnerable = null;
  recallActives(play);
  emit(play, 'duelStarted', { kind, monsters: monsters.map(({ id }) => id) });
}

/** Takes a monster out of real time, whatever it was doing. */
export function callToDuel(monster: Monster): void {
  Object.assign(monster, { duelist: true, attack: null, leap: null, knockback: 0 });
  Object.assign(monster.body, { vx: 0, vy: 0, grounded: true });
  enterState(monster, 'idle');
}

export function runDuelRooms(play: Play): void {
  const room = triggeredRoom(play);
  if ((room?.kind === 'duel' || room?.kind === 'elite') && isAlive(play)) startDuel(play, room.id, room.kind);
}
