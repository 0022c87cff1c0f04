import type { Content, HeroSpec, Plan } from '../content/index.ts';
import type { Cause, Command, EventType, GameEvent, Outcome, World } from '../entities/index.ts';
import { TICK_MS, ticks } from '../rules/units.ts';
import { addHero, createSim, hashRun, perform, type Sim, step } from '../systems/index.ts';
import { deckOf } from '../systems/queries/index.ts';
import { createPilot } from './pilot.ts';
import type { BotName } from './profiles.ts';
import { type Activity, activityIn } from './timeSpent.ts';

export interface RunOptions {
  seed: string;
  bot: BotName;
  night?: number;
  /** The region of each act in turn. Past its end, the seed picks. */
  route?: string[];
  vows?: string[];
  /** It goes home after this act; without it, after the last. */
  acts?: number;
  /** It rings the bell no more often than this. */
  mostRings?: number;
  /** It drafts toward this. */
  plan?: Plan;
  /** Changes to the ready-made hero. */
  hero?: Partial<HeroSpec>;
  onEvent?: (event: GameEvent, world: World) => void;
  /** Is given the world before the run starts. */
  watch?: (world: World) => Watcher;
}

/** Is told of each command and each tick, just after it. */
export interface Watcher {
  performed(command: Command): void;
  ticked(): void;
}

export interface RunResult {
  seed: string;
  outcome: Outcome | 'stalled';
  act: number;
  ms: number;
  hash: string;
  kills: number;
  banked: number;
  /** What killed the hero, if anything did. */
  cause: Cause | null;
  revives: number;
  /** The ids of its cards at the end, with one for each copy. */
  deck: string[];
  /** The hero's turns in all duels, the bell's among them. */
  turns: number;
  /** These add up to `ms`. */
  timeMs: Record<Activity, number>;
}

const STALLED_AFTER_MS = 180_000;

/** Only what cannot go on for ever counts, so that every run ends. A room counts the first time it is entered. */
const PROGRESS: readonly EventType[] = [
  'monsterDied',
  'boxOpened',
  'duelWon',
  'optionChosen',
  'exitOpened',
  'bossEnraged',
  'bossBroken',
];

/** Sends the command that a run begins with, and lets a bot play to its result. */
export function playOut(sim: Sim, start: Command, options: RunOptions): RunResult {
  const { seed, bot, night, acts, mostRings, onEvent, watch } = options;
  const { content, world } = sim;
  const startTick = world.tick;
  const pilot = createPilot(content, bot, seed, acts, mostRings, options.plan);
  const visited = new Set<number>();
  const timeMs = { fight: 0, duel: 0, travel: 0, menu: 0 };
  let [progressTick, revives, turns] = [startTick, 0, 0];
  const hear = (event: GameEvent): void => {
    if (event.type === 'actStarted') visited.clear();
    const isNewRoom = event.type === 'roomEntered' && !visited.has(event.room);
    if (isNewRoom) visited.add(event.room);
    if (isNewRoom || PROGRESS.includes(event.type)) progressTick = world.tick;
    if (event.type === 'heroRevived') revives += 1;
    if (event.type === 'turnStarted') turns += 1;
    onEvent?.(event, world);
  };

  const watcher = watch?.(world);
  const send = (command: Command): void => {
    perform(sim, command).forEach(hear);
    watcher?.performed(command);
  };

  send(start);
  const { run } = world;
  if (!run) throw new Error(`There is no Night ${night}`);
  const isOver = (): boolean => run.ending?.phase === 'result';
  while (!isOver() && (run.ending || world.tick - progressTick < ticks(STALLED_AFTER_MS))) {
    // It stops at the very command or tick that ends it, as its replay does.
    for (const command of pilot(world)) if (!isOver()) send(command);
    if (isOver()) break;
    timeMs[activityIn(world)] += TICK_MS;
    for (const event of step(sim)) hear(event);
    watcher?.ticked();
  }
  const { outcome = 'stalled', banked = 0, cause = null } = run.ending ?? {};
  const ms = (world.tick - startTick) * TICK_MS;
  return {
    seed,
    outcome,
    act: content.acts.get(run.act).number,
    ms,
    hash: hashRun(world),
    kills: run.kills,
    banked,
    cause,
    revives,
    deck: deckOf(sim).map(({ id }) => id),
    turns,
    timeMs,
  };
}

/** Lets a bot play one run as a guest, with nothing locked. */
export function playRun(content: Content, options: RunOptions): RunResult {
  const { seed, night, route, vows, hero } = options;
  const sim = createSim(content);
  addHero(sim, hero);
  return playOut(sim, { type: 'startRun', seed, night, ...(route && { route }), ...(vows && { vows }) }, options);
}
