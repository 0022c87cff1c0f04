import type { Content, Plan } from '../content/index.ts';
import type { Command, Screen, World } from '../entities/index.ts';
import { createRng, type Rng } from '../rules/rng.ts';
import { ticks } from '../rules/units.ts';
import { createChooser } from './choices.ts';
import { fuzz } from './fuzzer.ts';
import { Observer } from './observe.ts';
import { type BotName, PROFILES } from './profiles.ts';
import { RealTimePlayer } from './realTime.ts';
import type { Glance, View } from './view.ts';

interface Player {
  /** Asked once a tick. While it only waits or ponders, it is not given a view. */
  isDue(glance: Glance): boolean;
  play(view: View): Command[];
}

/** How long it takes over each choice, so that it can be watched and its times mean something. */
const PONDER_MS = 800;
const RESTART_MS = 500;
const CHOICES: readonly Screen[] = ['offer', 'reward', 'relic', 'revive', 'visit', 'awakening', 'story'];

function createPlayer(content: Content, name: BotName, rng: Rng, acts: number, plan?: Plan): Player {
  if (name === 'random') return { isDue: () => true, play: (view) => fuzz(rng, view) };
  const profile = PROFILES[name];
  const realTime = new RealTimePlayer(content, profile, rng, acts);
  const choose = createChooser(content, { ...profile, plan }, rng);
  let pondered = 0;
  return {
    isDue({ screen, isTimeStopped, isHerosTurn }) {
      const isChoosing = isHerosTurn || isTimeStopped || (screen !== 'play' && CHOICES.includes(screen));
      pondered = isChoosing ? pondered + 1 : 0;
      if (isTimeStopped) return pondered % ticks(RESTART_MS) === 0;
      return screen === 'play' || (isChoosing && pondered % ticks(PONDER_MS) === 0);
    },
    play(view) {
      if (view.isTimeStopped) return realTime.restartTime(view);
      return view.screen === 'play' ? realTime.play(view) : choose(view);
    },
  };
}

function ringsBell({ type }: Command, view: View): boolean {
  return (type === 'ringBell' || type === 'interact') && view.screen === 'play' && view.kindsInReach().length > 0;
}

/**
 * A bot, to be asked for its commands before each tick. It may take over at any moment, starts no run itself, and goes
 * home after so many `acts`. It rings the bell no more than `mostRings` times, and drafts toward a `plan`.
 */
export function createPilot(
  content: Content,
  name: BotName,
  seed: string,
  acts = content.acts.size,
  mostRings = Number.POSITIVE_INFINITY,
  plan?: Plan,
): (world: World) => Command[] {
  const rng = createRng(seed, `bot ${name}`);
  let observer: Observer | null = null;
  let player: Player | null = null;
  let rings = 0;
  let last = { tick: 0, act: 0 };
  return (world) => {
    observer = Observer.on(content, world, observer);
    if (!observer) return [];
    const glance = observer.glance();
    const isNewMap = glance.tick < last.tick || glance.act !== last.act;
    if (!player || isNewMap) player = createPlayer(content, name, rng, acts, plan);
    last = glance;
    if (!player.isDue(glance)) return [];
    const view = observer.look();
    const commands = player.play(view);
    if (mostRings === Number.POSITIVE_INFINITY) return commands;
    return commands.filter((command) => !ringsBell(command, view) || rings++ < mostRings);
  };
}
