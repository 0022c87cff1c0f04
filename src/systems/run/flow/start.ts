import { type ActDef, actNumbered } from '../../../content/index.ts';
import {
  type CommandOf,
  createEcho,
  currentHero,
  emptyBell,
  type Hero,
  isNightOpen,
  type Refusal,
  type Run,
  type Streams,
} from '../../../entities/index.ts';
import { createRng } from '../../../rules/rng.ts';
import { QUARTERS_PER_HEART } from '../../../rules/units.ts';
import { addHero } from '../../home/hero/index.ts';
import { beginRecord, lockedNow } from '../../home/record/index.ts';
import { bossFor, isRoute, regionFor, regionOnRoute, routeThrough } from '../../place/dungeon/index.ts';
import type { Play, Sim, Stage } from '../../sim.ts';
import { createBuild, startingHearts } from '../growth/index.ts';
import { beginStory, withoutClosedRegions } from '../story/index.ts';
import { enterAct, type Staging } from './dungeon.ts';
import { closeRun } from './ending.ts';
import { noveltyFor } from './novelty.ts';
import { canTakeAlong, outfitRun } from './outfit.ts';

type Setup = Pick<Run, 'seed' | 'night'> &
  Partial<Pick<Run, 'route' | 'boss' | 'locked' | 'novelty'>> & { act?: ActDef; vows?: string[] };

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
    finds: stream('finds'),
  };
}

export function createRun(
  bearer: Pick<Stage, 'content' | 'hero' | 'world'>,
  kind: Run['kind'],
  {
    seed,
    night,
    act = actNumbered(bearer.content, 1),
    route = [],
    boss = null,
    locked = [],
    novelty,
    vows = [],
  }: Setup,
): Run {
  const quarters = startingHearts(bearer) * QUARTERS_PER_HEART;
  return {
    kind,
    seed,
    night,
    act: act.id,
    route,
    boss,
    ...(bearer.content.playPacks.length > 0 && { packs: [...bearer.content.playPacks] }),
    rng: createStreams(seed),
    ticks: 0,
    clockTicks: 0,
    quarters,
    maxQuarters: quarters,
    credits: 0,
    creditsBeforeAct: 0,
    bossesBeaten: 0,
    gold: 0,
    kills: 0,
    xp: { gained: 0, lost: 0, levelsLost: 0 },
    farthestMetres: 0,
    build: createBuild(bearer, vows),
    lantern: { embers: 0, filled: 0, spent: 0, readyTicks: 0, rerollsUsed: 0 },
    bell: emptyBell(),
    echo: createEcho(bearer.content.rules.echo.firstCards.map((id) => ({ id, level: 1 }))),
    statuses: [],
    offer: null,
    duel: null,
    reward: null,
    relicOffer: [],
    visit: null,
    awakenings: [],
    offered: [],
    omens: [],
    locked,
    ...(novelty && { novelty }),
    shields: 0,
    pending: [],
    counters: {},
    damage: {},
    assists: { ...bearer.world.home.assists },
    ending: null,
  };
}

/** Puts the hero in an act with a new run, as yet holding no cards. The seed picks what the setup leaves open. */
export function beginRun(sim: Sim, hero: Hero, setup: Setup & Staging): Play {
  const { content } = sim;
  const { seed, act = actNumbered(content, 1), route = [] } = setup;
  const region = setup.map?.region ?? regionOnRoute(route, act) ?? regionFor(content, seed, act, setup.locked);
  const way = { route: routeThrough(content, route, act, region), boss: setup.boss ?? bossFor(content, seed, act) };
  return enterAct({ ...sim, hero, run: createRun({ ...sim, hero }, 'descent', { ...setup, ...way }) }, setup);
}

/** A new player is given the ready-made hero. */
export function startRun(sim: Sim, command: CommandOf<'startRun'>): Refusal | null {
  const { content, world } = sim;
  const { home } = world;
  const { seed, night = 1, route = [], isShared } = command;
  const vows = content.vows.ids().filter((id) => command.vows?.includes(id));
  const locked = isShared ? [...(command.locked ?? [])] : lockedNow(sim);
  if (command.vows?.some((id) => !vows.includes(id)) || !canTakeAlong(sim, command)) return 'noSuchChoice';
  if (!isRoute(content, route) || route.some((region) => locked.includes(region))) return 'noSuchChoice';
  if (!content.nights[night - 1]) return 'noSuchChoice';
  if (!isNightOpen(home, night)) return 'nightShut';

  if (world.run) closeRun(sim);
  const hero = currentHero(world) ?? addHero(sim);
  const isFirst = !home.guest && !home.hasDescended;
  home.hasDescended = true;
  home.lastNight = night;
  if (home.guest || !isShared) home.lastVows = [...vows];
  beginRecord(world, !isShared);

  // The first hints were written for the first region.
  const wanted = isFirst && route.length === 0 ? [actNumbered(content, 1).regions[0]] : route;
  // Only the story opens a closed act, except to a script that plays as a guest.
  const allowed = home.guest && !isShared ? wanted : withoutClosedRegions(content, wanted);
  const novelty = isFirst ? undefined : noveltyFor(sim, command);
  // Some keyboards and file systems take a syllable or an accented letter apart.
  const play = beginRun(sim, hero, { seed: seed.normalize(), night, route: allowed, locked, novelty, vows });
  beginStory(play);
  if (isFirst) play.run.bell.lessonTicks = 0;
  outfitRun(play, command);
  return null;
}
