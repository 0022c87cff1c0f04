import { nth } from '../../content/index.ts';
import {
  type CommandOf,
  createPlace,
  currentHero,
  type Hero,
  type LevelMap,
  newId,
  type Place,
  type Refusal,
  type Run,
  type Streams,
} from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { createRng } from '../../rules/rng.ts';
import { QUARTERS_PER_HEART } from '../../rules/units.ts';
import { placeLineups } from '../duel/index.ts';
import { holdCard, startingHearts } from '../growth/index.ts';
import { addHero } from '../hero/index.ts';
import { generateMap, trackRoom } from '../map/index.ts';
import { createAvatar, snapCamera } from '../movement/index.ts';
import { emit, type Play, type Sim, type Stage } from '../sim.ts';
import { closeRun } from './ending.ts';

export interface Setup {
  seed: string;
  night: number;
  act: number;
  map: LevelMap;
  /** Where the hero's feet start, if not at the first room's landmark. */
  feet?: Point;
  lineup?: readonly string[];
}

function createStreams(seed: string): Streams {
  const stream = (purpose: keyof Streams) => createRng(seed, purpose);
  return {
    packs: stream('packs'),
    loot: stream('loot'),
    combat: stream('combat'),
    deck: stream('deck'),
    offers: stream('offers'),
    minds: stream('minds'),
    drops: stream('drops'),
  };
}

export function createRun(
  bearer: Pick<Stage, 'content' | 'hero'>,
  kind: Run['kind'],
  { seed, night, act }: Pick<Run, 'seed' | 'night' | 'act'>,
): Run {
  const quarters = startingHearts(bearer) * QUARTERS_PER_HEART;
  return {
    kind,
    seed,
    night,
    act,
    rng: createStreams(seed),
    ticks: 0,
    clockTicks: 0,
    quarters,
    maxQuarters: quarters,
    credits: 0,
    gold: 0,
    kills: 0,
    xp: { gained: 0, lost: 0, levelsLost: 0 },
    farthestMetres: 0,
    build: { weaponLevel: 1, actives: [], passives: [], techniques: [] },
    lantern: { embers: 0, filled: 0, spent: 0, readyTicks: 0 },
    offer: null,
    duel: null,
    reward: null,
    ending: null,
  };
}

function createDungeon({ content, world }: Sim, { night, act, map, feet }: Setup): Place {
  const start = feet ?? map.rooms[0]?.focus;
  if (!start) throw new Error('The first room has no place for the hero to start');
  return {
    ...createPlace(map, createAvatar(world, start)),
    depth: nth(nth(content.nights, night).depths, act),
    roomStates: map.rooms.map(({ kind }) => ({
      sight: 'hidden',
      status: kind === 'horde' || kind === 'duel' ? 'waiting' : 'quiet',
    })),
    fixtures: map.rooms.flatMap(({ kind, focus }) =>
      kind === 'exit' && focus ? { id: newId(world), kind: 'exit', ...focus } : [],
    ),
    spawnBudget: nth(content.acts, act).spawnBudget,
  };
}

/** Puts the hero on a map with a new run, as yet holding no cards. */
export function beginRun(sim: Sim, hero: Hero, setup: Setup): Play {
  const play = { ...sim, hero, run: createRun({ ...sim, hero }, 'descent', setup), place: createDungeon(sim, setup) };
  sim.world.run = play.run;
  sim.world.place = play.place;
  snapCamera(play);
  emit(play, 'actStarted', { act: setup.act, depth: play.place.depth });
  placeLineups(play, setup.lineup);
  trackRoom(play);
  return play;
}

/** A new player is given the ready-made hero. */
export function startRun(sim: Sim, { seed, night = 1 }: CommandOf<'startRun'>): Refusal | null {
  if (!sim.content.nights[night - 1]) return 'noSuchChoice';
  if (night > sim.world.home.nightsOpen && !sim.world.home.guest) return 'nightShut';
  if (sim.world.run) closeRun(sim);
  sim.world.home.lastNight = night;
  const hero = currentHero(sim.world) ?? addHero(sim);
  const play = beginRun(sim, hero, { seed, night, act: 1, map: generateMap(sim.content, seed, 1) });
  holdCard(play, hero.startingActive, 1);
  return null;
}
