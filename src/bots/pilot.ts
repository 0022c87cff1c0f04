import type { Content } from '../content/index.ts';
import type { Command, Screen, World } from '../entities/index.ts';
import { createRng, type Rng, randomInt } from '../rules/rng.ts';
import { ticks } from '../rules/units.ts';
import { planTurn, playAtRandom } from './duel.ts';
import { Feet } from './feet.ts';
import { fuzz } from './fuzzer.ts';
import { observe } from './observe.ts';
import { bestOffer, bestReward } from './picks.ts';
import { type BotName, PROFILES, type Profile } from './profiles.ts';
import type { View } from './view.ts';

type Player = (view: View) => Command[];

/** How long it takes over each choice, so that it can be watched and its times mean something. */
const PONDER_MS = 800;
const CHOICES: readonly Screen[] = ['offer', 'reward', 'revive', 'visit', 'awakening'];

function choose(content: Content, { plans }: Profile, rng: Rng, view: View): Command[] {
  const anyOf = ({ length }: readonly unknown[]): number => randomInt(rng, { min: 0, max: length - 1 });
  const { screen, offer, reward, duel, bag } = view;
  if (screen === 'revive') {
    return [{ type: 'useItem', index: bag.findIndex(({ item }) => content.items.get(item).kind === 'talisman') }];
  }
  if (screen === 'awakening') return [{ type: 'dismissAwakening' }];
  if (screen === 'visit') return [{ type: 'chooseOption', index: 0 }];
  if (screen === 'offer') return [{ type: 'chooseOffer', index: plans ? bestOffer(content, view) : anyOf(offer) }];
  if (screen === 'reward') {
    const index = plans ? bestReward(content, view) : anyOf(reward);
    return [{ type: 'chooseReward', index: reward.length > 0 ? index : null }];
  }
  if (screen !== 'duel' || !duel) return [];
  return [plans ? planTurn(content, duel, view.spirit) : playAtRandom(rng, duel)];
}

function createPlayer(content: Content, name: BotName, rng: Rng, acts: number): Player {
  if (name === 'random') return (view) => fuzz(rng, view);
  const profile = PROFILES[name];
  const feet = new Feet(content, profile, rng, acts);
  let pondered = 0;
  return (view) => {
    const isChoosing = view.duel !== null || CHOICES.includes(view.screen);
    pondered = isChoosing ? pondered + 1 : 0;
    if (view.screen === 'play') return feet.play(view);
    return isChoosing && pondered % ticks(PONDER_MS) === 0 ? choose(content, profile, rng, view) : [];
  };
}

/**
 * A bot, to be asked for its commands before each tick. It may take over at any moment, starts no run itself, and goes
 * home after so many `acts`.
 */
export function createPilot(
  content: Content,
  name: BotName,
  seed: string,
  acts = content.acts.length,
): (world: World) => Command[] {
  const rng = createRng(seed, `bot ${name}`);
  let player: Player | null = null;
  let last = { tick: 0, act: 0 };
  return (world) => {
    const view = observe({ content, world });
    if (!view) return [];
    const isNewMap = view.tick < last.tick || view.act !== last.act;
    if (!player || isNewMap) player = createPlayer(content, name, rng, acts);
    last = view;
    return player(view);
  };
}
