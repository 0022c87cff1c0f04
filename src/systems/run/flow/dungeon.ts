import { type ActDef, actAfter, type Content, nth, type RoomKind } from '../../../content/index.ts';
import { createPlace, type Fixture, type LevelMap, newId, type Place, type Run } from '../../../entities/index.ts';
import type { Point } from '../../../rules/geometry.ts';
import { placeLineups } from '../../cards/duel/index.ts';
import {
  bossAhead,
  bossFor,
  dealPrizes,
  dealRules,
  generateMap,
  openRegions,
  regionFor,
  regionOnRoute,
  regionTaken,
  routeThrough,
  trackRoom,
} from '../../place/dungeon/index.ts';
import { createAvatar, snapCamera } from '../../place/movement/index.ts';
import { bossSeals } from '../../realtime/boss/index.ts';
import { pivotsOf } from '../../realtime/devices/index.ts';
import { actOf, emit, type Play, type Sim } from '../../sim.ts';
import { hideSecret, hordeStates, placeChest } from '../encounters/index.ts';
import { dealEvents } from '../visits/index.ts';
import { openNextNight } from './ending.ts';

/** What a scenario may fix about an act. */
export interface Staging {
  map?: LevelMap;
  /** Where the hero's feet start, if not at the first room's landmark. */
  feet?: Point;
  /** Of the horde rooms in turn. */
  prizes?: readonly string[];
  roomRules?: readonly string[];
  lineup?: readonly string[];
  event?: string;
}

const FIXTURES: Partial<Record<RoomKind, Fixture['kind']>> = {
  exit: 'exit',
  rest: 'campfire',
  shop: 'stall',
  event: 'omen',
};

function waitsForHero({ features }: Content, kind: RoomKind): boolean {
  return kind === 'horde' ? features.roomEncounters.enabled : kind === 'duel' || kind === 'elite' || kind === 'boss';
}

function createDungeon({ content, world }: Sim, { night, act }: Run, map: LevelMap, feet?: Point): Place {
  const start = feet ?? map.rooms[0]?.focus;
  if (!start) throw new Error('The first room has no place for the hero to start');
  return createPlace(map, createAvatar(world, start), {
    depth: nth(content.nights, night).depths[act] ?? 1,
    roomStates: map.rooms.map(({ kind }) => ({
      sight: 'hidden',
      status: waitsForHero(content, kind) ? 'waiting' : 'quiet',
      prize: null,
      rule: null,
    })),
    fixtures: map.rooms.flatMap(({ kind: room, focus }) => {
      const kind = FIXTURES[room];
      return kind && focus ? { id: newId(world), kind, ...focus } : [];
    }),
    pivots: pivotsOf(map),
    barriers: bossSeals(world, map),
    spawnBudget: content.acts.get(act).spawnBudget,
  });
}

type Dealt = readonly (string | undefined)[];

function placePrizes(play: Play, prizes: Dealt, rules: Dealt): void {
  for (const [index, state] of hordeStates(play).entries()) {
    if (state.status === 'waiting') Object.assign(state, { prize: prizes[index] ?? null, rule: rules[index] ?? null });
  }
}

/** Puts the hero at the start of the run's act. */
export function enterAct(
  sim: Sim & Pick<Play, 'hero' | 'run'>,
  { map, feet, prizes, roomRules, lineup, event }: Staging = {},
): Play {
  const { content, world, caches, events, hero, run } = sim;
  // Rehearsed moves grow with each new shape of terrain, and old acts' would be kept for ever.
  content.memo.noteNewAct();
  const act = actOf(sim);
  const boss = bossAhead(sim);
  const place = createDungeon(
    sim,
    run,
    map ?? generateMap(content, run.seed, act, regionTaken(run.route, act), boss),
    feet,
  );
  const play = { content, world, caches, events, hero, place, run };
  world.run = run;
  world.place = play.place;
  snapCamera(play);
  emit(play, 'actStarted', { act: act.number, depth: place.depth, region: place.map.region, boss });
  placePrizes(
    play,
    prizes ?? dealPrizes(content, run.seed, act, place.map),
    roomRules ?? dealRules(content, run.seed, act, place.map),
  );
  hideSecret(play);
  placeLineups(play, lineup);
  dealEvents(play, event);
  for (const { id, kind, focus } of play.place.map.rooms) if (kind === 'treasure' && focus) placeChest(play, id, focus);
  trackRoom(play);
  return play;
}

/** Where the stair leads. */
export interface WayDown {
  act: ActDef;
  /** To choose from: one alone where the route is fixed. */
  regions: readonly string[];
  /** Where it leads if no choice is made. */
  region: string;
  boss: string;
}

export function wayDown({ content, run }: Pick<Play, 'content' | 'run'>): WayDown | null {
  const act = run.kind === 'descent' && actAfter(content, actOf({ content, run }), run.route);
  if (!act) return null;
  const fixed = regionOnRoute(run.route, act);
  const region = fixed ?? regionFor(content, run.seed, act, run.locked);
  return {
    act,
    regions: fixed ? [fixed] : openRegions(act, run.locked),
    region,
    boss: bossFor(content, run.seed, act),
  };
}

export function descend(play: Play, chosen?: string): void {
  const { content, run } = play;
  const way = wayDown(play);
  if (!way) return;
  // The descent is won, even if this run is never finished.
  if (way.act.closed) openNextNight(play);
  Object.assign(run, {
    act: way.act.id,
    route: routeThrough(content, run.route, way.act, chosen ?? way.region),
    boss: way.boss,
    clockTicks: 0,
    creditsBeforeAct: run.credits,
  });
  enterAct(play);
}
