import type { EventOf, Monster, Room } from '../../../entities/index.ts';
import { pickKind, rollPackSize, scattered } from '../../../rules/hordes.ts';
import { pick, shuffled } from '../../../rules/rng.ts';
import { isAlive } from '../../home/hero/index.ts';
import { reveal, sealedGraph, spawnSpots, stateOf, triggeredRoom } from '../../place/dungeon/index.ts';
import { adoptGraph, graphOf, type JumpGraph } from '../../place/navigation/index.ts';
import { clearHazards } from '../../realtime/combat/index.ts';
import { spawnMonster } from '../../realtime/monsters/index.ts';
import { actOf, emit, nightRule, type Play, regionOf } from '../../sim.ts';
import { sealRoom, unsealRoom } from './barriers.ts';
import { placeBoxes } from './boxes.ts';
import { sendPrize } from './prizes.ts';
import { beginRule, endRule } from './rules/keeping.ts';

/** The kinds that rise; none where the budget or the floor is short of the smallest pack. */
function rollPack(play: Play, roomFor: number): string[] {
  const { packs: rng } = play.run.rng;
  const { pack } = actOf(play);
  const region = regionOf(play);
  const isFirst = play.place.fights === 0;
  const size = rollPackSize(rng, isFirst ? { ...pack, max: pack.min } : pack, roomFor);
  const mix = isFirst ? region.firstPack : pick(rng, region.packs);
  return Array.from({ length: size }, () => pickKind(rng, mix));
}

export function crownChampions(play: Play, pack: readonly Monster[]): void {
  const rule = nightRule(play, 'champions');
  if (!rule) return;
  for (const monster of pack.slice(0, rule.perPack)) {
    const health = Math.round(monster.maxHealth * rule.healthMultiplier);
    Object.assign(monster, { champion: true, health, maxHealth: health });
  }
}

/** `graph` is the room's with its doors barred. */
export function sealWithPack(play: Play, room: Room, pack: readonly Monster[], graph: JumpGraph): void {
  stateOf(play.place, room.id).status = 'fighting';
  sealRoom(
    play,
    room,
    pack.map(({ id }) => id),
  );
  adoptGraph(play, room.id, graph);
  beginRule(play, room.id, pack.length);
}

function startFight(play: Play, room: Room): void {
  const { content, place, run } = play;
  const graph = sealedGraph(content, place.map, room);
  const spots = shuffled(run.rng.packs, spawnSpots(content, graph, place.avatar.body));
  const pack = rollPack(play, Math.min(place.spawnBudget, spots.length));
  if (pack.length === 0) {
    stateOf(place, room.id).status = 'quiet';
    return;
  }

  const monsters = scattered(spots, pack.length).flatMap((at, index) => {
    const kind = pack[index];
    return kind ? spawnMonster(play, { kind, at, room: room.id, source: 'room_entry' }) : [];
  });
  crownChampions(play, monsters);
  place.spawnBudget -= pack.length;
  place.fights += 1;
  sealWithPack(play, room, monsters, graph);
}

/** The other room of a fork counts as secured and entered, and its pack as spent. */
function forgo(play: Play, twin: Room): void {
  const { place, run } = play;
  const state = stateOf(place, twin.id);
  if (state.status !== 'waiting') return;
  const pack = rollPackSize(run.rng.packs, actOf(play).pack, place.spawnBudget);
  place.spawnBudget -= pack;
  Object.assign(state, { status: 'secured', forgone: true });
  reveal(place, twin);
  emit(play, 'roomForgone', { room: twin.id, pack, prize: state.prize });
}

function secure(play: Play, room: number, unhurt: boolean): void {
  const { place } = play;
  const boxes = placeBoxes(play, room, graphOf(play, room));
  clearHazards(play);
  unsealRoom(play);
  stateOf(place, room).status = 'secured';
  emit(play, 'roomSecured', { room, boxes, unhurt });
  endRule(play);
  const twin = place.map.rooms.find(({ twin }) => twin === room);
  if (twin) forgo(play, twin);
  sendPrize(play, room);
}

export function runHordeRooms(play: Play): void {
  const { encounter } = play.place;
  if (encounter) {
    if (!encounter.risen && play.place.monsters.every(({ risingTicks }) => risingTicks === 0)) {
      encounter.risen = true;
      emit(play, 'packRisen', { room: encounter.room });
    }
    if (encounter.monsters.length === 0 && isAlive(play)) secure(play, encounter.room, encounter.unhurt);
    return;
  }
  const room = triggeredRoom(play);
  if (room?.kind === 'horde') startFight(play, room);
}

export function strikeFromPack({ place: { encounter } }: Play, { id }: EventOf<'monsterDied'>): void {
  if (encounter) encounter.monsters = encounter.monsters.filter((other) => other !== id);
}

/** Harm in the bell's turn does not count. */
export function noteHurt({ place: { encounter }, run }: Play): void {
  if (encounter && !run.duel) encounter.unhurt = false;
}
