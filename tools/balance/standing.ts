import { type Content, DOOR_TILES, nth, scenarioSchema } from '../../src/content/index.ts';
import { bodyAt } from '../../src/entities/index.ts';
import type { Point } from '../../src/rules/geometry.ts';
import { TICK_MS, ticks } from '../../src/rules/units.ts';
import { createSim, JumpGraph, repertoireOf, type Sim, startScenario, step, Terrain } from '../../src/systems/index.ts';

export interface Stand {
  seed: string;
  room: string;
  act: number;
  region: string;
}

export interface StandResult {
  /** For each place tried, how long until a blow reached the hero; null if none did in time. */
  waits: (Point & { seconds: number | null })[];
}

export const PATIENCE_SECONDS = 30;

const HALL = 'practice-hall';
const INSIDE_COLUMN = 2;

/** The hero has just come in from a hall, by the left door. */
function sealedIn(content: Content, { seed, room, act, region }: Stand, fights = 0) {
  const sim = createSim(content);
  const at = { room: 1, column: INSIDE_COLUMN, row: content.rooms.get(room).doorRow + DOOR_TILES - 1 };
  startScenario(sim, scenarioSchema.parse({ seed, act, region, rooms: [HALL, room], at, fights }));
  step(sim);
  const { place } = sim.world;
  if (!place?.encounter) throw new Error(`The room ${room} did not seal`);
  return { sim, place };
}

/** Both ends and the middle of every floor and ledge that the hero can get to. */
function placesIn(content: Content, stand: Stand): Point[] {
  const { place } = sealedIn(content, stand);
  const graph = new JumpGraph(
    repertoireOf(content),
    new Terrain(place.map, place.barriers),
    nth(place.map.rooms, 2).bounds,
  );
  const start = graph.spotFor(place.avatar.body);
  const spots = start ? graph.reachableFrom(start).sort((a, b) => a.x - b.x) : [];
  return spots
    .filter((spot) => {
      const floor = spots.filter((other) => other.floor === spot.floor);
      return [0, Math.floor(floor.length / 2), floor.length - 1].includes(floor.indexOf(spot));
    })
    .map(({ x, y }) => ({ x, y }));
}

function secondsUntilAttacked(sim: Sim): number | null {
  for (let tick = 1; tick <= ticks(PATIENCE_SECONDS * 1000); tick++) {
    const isAttacked = step(sim).some((event) => event.type === 'attackRolled' && event.target === 'hero');
    if (isAttacked) return (tick * TICK_MS) / 1000;
  }
  return null;
}

/** The ready-made hero, whose sword and cards fight on, meets a new pack at each place: every other one a first pack. */
export function standStill(content: Content, stand: Stand): StandResult {
  const waits = placesIn(content, stand).map((feet, index) => {
    const { sim, place } = sealedIn(content, { ...stand, seed: `${stand.seed} ${index}` }, index % 2);
    place.avatar.body = bodyAt(feet);
    return { ...feet, seconds: secondsUntilAttacked(sim) };
  });
  return { waits };
}

export function standsOf({ acts, rooms }: Content, seed: string): Stand[] {
  return acts.all().flatMap(({ number, regions }) =>
    rooms
      .entries()
      .filter(([, room]) => regions.includes(room.region) && (room.kind === 'horde' || room.kind === 'boss'))
      .map(([room, { region }]) => ({ seed: `${seed} ${room}`, room, act: number, region })),
  );
}
