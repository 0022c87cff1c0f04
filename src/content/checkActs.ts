import { checkGifts } from './checkEffects.ts';
import { checkRoomRules } from './checkRoomRules.ts';
import type { Content } from './content.ts';
import { allReferTo, type Problems, refersTo } from './references.ts';
import { ROOM_KINDS, type RoomKind } from './roomTemplate.ts';
import { type ActDef, roomCount } from './schemas/acts.ts';
import { VILLAGE } from './schemas/home.ts';

const file = 'acts.json';

function* checkRooms({ rooms, bosses }: Content, act: ActDef, region: string): Problems {
  const hasArenas = act.bosses.every((boss) => bosses.find(boss)?.arena);
  for (const kind of ROOM_KINDS.filter((kind) => kind !== 'boss' || !hasArenas)) {
    const needed = roomCount(act, kind);
    const drawn = rooms.all().filter((room) => room.region === region && room.kind === kind).length;
    const cause = `it needs ${needed} ${kind} rooms, and rooms/ has ${drawn} for the region "${region}"`;
    if (drawn < needed) yield { file, place: `${act.id}.rooms`, cause };
  }
}

function* checkRow(act: ActDef, row: readonly RoomKind[]): Problems {
  const place = `${act.id}.row`;
  if (row.lastIndexOf('start') !== 0 || row.indexOf('boss') !== row.length - 1 || !row.includes('exit')) {
    yield { file, place, cause: 'a row runs from its one start, by an exit, to its one boss' };
  }
  for (const kind of ROOM_KINDS) {
    const [listed, needed] = [row.filter((each) => each === kind).length, roomCount(act, kind)];
    if (listed !== needed) yield { file, place, cause: `it has ${listed} ${kind} rooms, and "rooms" says ${needed}` };
  }
  if (act.forks > 0) yield { file, place, cause: 'a row has no forks' };
}

function* checkAct(content: Content, act: ActDef, number: number): Problems {
  const { id, grid } = act;
  if (act.number !== number) {
    yield { file, place: `${id}.number`, cause: `expected ${number}: acts count from 1, each number once` };
  }
  yield* allReferTo(file, `${id}.bosses`, act.bosses, content.bosses);
  yield* allReferTo(file, `${id}.regions`, act.regions, content.regions);
  for (const region of act.regions.filter((region) => content.regions.has(region))) {
    yield* checkRooms(content, act, region);
  }
  if (act.row) yield* checkRow(act, act.row);
  if (act.closed && (number === 1 || content.acts.all().some((other) => !other.closed && other.number > number))) {
    yield { file, place: `${id}.closed`, cause: 'a closed act comes after all the open ones' };
  }
  const { first, single, pairs } = act.prizes;
  yield* allReferTo(file, `${id}.prizes`, [first ?? [], single, pairs].flat(2), content.prizes);
  if (2 * act.forks >= act.rooms.horde) {
    yield { file, place: `${id}.forks`, cause: 'each fork takes two horde rooms, and the first room is in none' };
  }
  if (act.opensWithDuel && act.rooms.duel === 0) {
    yield { file, place: `${id}.opensWithDuel`, cause: 'the act has no duel room' };
  }
  if ((grid.columns - 1) * grid.rows < ROOM_KINDS.reduce((sum, kind) => sum + roomCount(act, kind), 0)) {
    yield { file, place: `${id}.grid`, cause: 'the grid is too small for its rooms' };
  }
}

function* checkPrizes(content: Content): Problems {
  for (const [id, { effects, otherwise }] of content.prizes.entries()) {
    yield* checkGifts(content, 'prizes.json', id, { effects, otherwise });
  }
}

function* checkArenas({ bosses, rooms }: Content): Problems {
  for (const [id, { arena }] of bosses.entries()) {
    if (arena === undefined) continue;
    const place = `${id}.arena`;
    yield* refersTo('bosses.json', place, arena, rooms);
    if (rooms.has(arena) && rooms.get(arena).kind !== 'boss') {
      yield { file: 'bosses.json', place, cause: `"${arena}" is not a boss room` };
    }
  }
}

function* checkScenery({ regions, roomLooks, rooms, scenery, wilds }: Content): Problems {
  for (const id of roomLooks.ids()) yield* refersTo('looks/rooms.json', id, id, rooms);
  yield* allReferTo('wilds.json', 'reaches', [VILLAGE, ...wilds.reaches], scenery);
  for (const id of regions.ids().filter((id) => !scenery.find(id)?.hall)) {
    const file = `scenery/${id}.json`;
    if (scenery.has(id))
      yield { file, place: 'hall', cause: "a region's rooms are built from this, and it is missing" };
    else yield { file, place: 'whole file', cause: 'the file is missing: start from a copy of scenery/crypt.json' };
  }
}

export function* checkActs(content: Content): Problems {
  const { acts, regions, nights, monsters } = content;
  if (acts.size === 0) yield { file, place: 'top level', cause: 'there is no act' };
  for (const [index, act] of acts.all().entries()) yield* checkAct(content, act, index + 1);
  for (const [id, { firstPack, packs, lineups, elites }] of regions.entries()) {
    const named = { firstPack: Object.keys(firstPack), packs: packs.flatMap(Object.keys), lineups, elites };
    for (const [list, ids] of Object.entries(named))
      yield* allReferTo('regions.json', `${id}.${list}`, ids.flat(), monsters);
  }
  yield* checkPrizes(content);
  yield* checkRoomRules(content);
  yield* checkArenas(content);
  yield* checkScenery(content);
  for (const [index, { depths }] of nights.entries()) {
    const place = `[${index}].depths`;
    yield* allReferTo('nights.json', place, Object.keys(depths), acts);
    for (const id of acts.ids().filter((id) => !Object.hasOwn(depths, id))) {
      yield { file: 'nights.json', place, cause: `the act "${id}" needs a depth` };
    }
  }
}
