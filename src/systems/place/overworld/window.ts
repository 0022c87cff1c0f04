import { type Content, FIRST_SERVICES, TILES } from '../../../content/index.ts';
import { enterState, type Fixture, type LevelMap, newId, type Place } from '../../../entities/index.ts';
import { minBy, type Point } from '../../../rules/geometry.ts';
import { px, tileCentre, tileOf } from '../../../rules/units.ts';
import type { Sim, Stage } from '../../sim.ts';
import { chunkAt } from './chunks.ts';
import { metresAt, xAtMetres } from './distance.ts';
import { findsIn, perchesOf } from './finds.ts';

/** The hero's chunk and one on either side are all that exist. */
const CHUNKS = 3;
/** How far past the middle chunk the hero goes before the window follows, so that it does not flicker on a border. */
const SLACK_COLUMNS = 3;

function firstChunkFor({ wilds }: Content, x: number): number {
  return Math.max(0, Math.floor(tileOf(x) / wilds.land.chunkColumns) - 1);
}

export function landAround(content: Content, seed: string, x: number): LevelMap {
  const { chunkColumns, rows } = content.wilds.land;
  const first = firstChunkFor(content, x);
  const columns = Array.from({ length: CHUNKS }, (_, offset) => chunkAt(content, seed, first + offset)).flat();
  return {
    region: content.village.region,
    rows: Array.from({ length: rows }, (_, row) => columns.map((column) => column[row]).join('')),
    firstColumn: first * chunkColumns,
    rooms: [],
  };
}

/** The open ground nearest to an x. */
export function groundNear(content: Content, seed: string, x: number): Point {
  const index = Math.floor(tileOf(x) / content.wilds.land.chunkColumns);
  const ground = perchesOf(content, chunkAt(content, seed, index), index, [TILES.solid]);
  const nearest = minBy(ground, (spot) => Math.abs(spot.x - x));
  if (!nearest) throw new Error(`Chunk ${index} has no ground`);
  return nearest;
}

export function villageSpot({ wilds }: Content, column: number): Point {
  return { x: tileCentre(column), y: px(wilds.land.floorRow) };
}

function fixturesBetween({ content, world }: Sim, seed: string, left: number, right: number): Fixture[] {
  const every = content.wilds.milestoneMetres;
  const { village, wanderers, wilds } = content;
  const isInside = (x: number): boolean => x >= left && x < right;
  const fixtures: Omit<Fixture, 'id'>[] = [
    ...FIRST_SERVICES.map((kind) => ({ kind, ...villageSpot(content, village.services[kind]) })),
    ...wanderers
      .entries()
      .map(([person, { service, column }]) => ({ kind: service, person, ...villageSpot(content, column) })),
  ].filter(({ x }) => isInside(x));
  for (const [person, { metres }] of wanderers.entries()) {
    const x = xAtMetres(content, metres + wilds.camps.pastMilestone);
    if (isInside(x)) fixtures.push({ kind: 'camp', person, ...groundNear(content, seed, x) });
  }
  const firstStone = Math.max(1, Math.ceil(metresAt(content, left) / every)) * every;
  for (let metres = firstStone; metres < metresAt(content, right); metres += every) {
    const person = wanderers.ids().find((id) => wanderers.get(id).metres === metres);
    const at = groundNear(content, seed, xAtMetres(content, metres));
    fixtures.push({ kind: 'milestone', metres, ...(person && { person }), ...at });
  }
  return fixtures.map((fixture) => ({ id: newId(world), ...fixture }));
}

/** Sets out what belongs in the window and forgets what has left it, so that memory does not grow with distance. */
export function furnishLand(sim: Sim, place: Place): void {
  const { land, map } = place;
  if (!land) return;
  const { chunkColumns } = sim.content.wilds.land;
  const [left, right] = [px(map.firstColumn), px(map.firstColumn + CHUNKS * chunkColumns)];
  const isInside = ({ x }: Point): boolean => x >= left + px(1) && x < right - px(1);
  const first = map.firstColumn / chunkColumns;
  place.boxes = place.boxes.filter(({ x }) => x >= left && x < right);
  for (let index = Math.max(first, land.stockedTo + 1); index < first + CHUNKS; index++) {
    place.boxes.push(...findsIn(sim, land.seed, index));
    land.stockedTo = index;
  }
  place.fixtures = fixturesBetween(sim, land.seed, left, right);
  place.monsters = place.monsters.filter(({ body }) => isInside(body));
  // Beyond the window all is solid, so a charge or a pounce that was bound there stops.
  for (const monster of place.monsters.filter(({ attack }) => attack && !isInside(attack.aim))) {
    monster.attack = null;
    enterState(monster, 'idle');
  }
  place.pickups = place.pickups.filter(isInside);
}

export function streamLand(stage: Stage): void {
  const { content, place } = stage;
  if (!place.land) return;
  const { x } = place.avatar.body;
  const first = place.map.firstColumn / content.wilds.land.chunkColumns;
  if ([-1, 1].some((side) => firstChunkFor(content, x + side * px(SLACK_COLUMNS)) === first)) return;
  place.map = landAround(content, place.land.seed, x);
  furnishLand(stage, place);
}
