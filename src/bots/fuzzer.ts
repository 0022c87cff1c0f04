import type { Command } from '../entities/index.ts';
import { chance, pick, pickWeighted, type Rng, random, randomInt } from '../rules/rng.ts';
import type { View } from './view.ts';

const CHANCE_A_TICK = 0.12;

function anyIndex(rng: Rng): number {
  return randomInt(rng, { min: -1, max: 4 });
}

/** In a longer list: a stall's wares, the deck, the rooms. */
function anyPlace(rng: Rng): number {
  return randomInt(rng, { min: -1, max: 12 });
}

function anyEnemy(rng: Rng, { duel }: View): number {
  return pick(rng, [anyIndex(rng), ...(duel?.().duel.enemies.flatMap(({ id, hp }) => (hp > 0 ? id : [])) ?? [])]);
}

const COMMANDS: readonly (readonly [weight: number, make: (rng: Rng, view: View) => Command])[] = [
  // Rightward more often, or it would seldom leave the first room.
  [60, (rng) => ({ type: 'move', direction: pick(rng, [-1, 0, 1, 1, 1, random(rng) * 4 - 2]) })],
  [80, (rng) => ({ type: 'jump', held: chance(rng, 0.4) })],
  [30, (rng) => ({ type: 'drop', held: chance(rng, 0.3) })],
  [20, () => ({ type: 'interact' })],
  [6, () => ({ type: 'ringBell' })],
  [4, () => ({ type: 'takeEcho' })],
  [10, (rng) => ({ type: 'chooseOffer', index: anyIndex(rng) })],
  [3, () => ({ type: 'rerollOffer' })],
  [2, () => ({ type: 'skipOffer' })],
  [5, () => ({ type: 'dismissAwakening' })],
  [2, (rng) => ({ type: 'chooseAwakening', index: anyIndex(rng) })],
  [10, (rng) => ({ type: 'chooseOption', index: anyPlace(rng), card: pick(rng, [undefined, anyPlace(rng)]) })],
  [3, () => ({ type: 'endVisit' })],
  [
    4,
    (rng, view) => ({ type: 'drinkPotion', index: anyIndex(rng), target: pick(rng, [undefined, anyEnemy(rng, view)]) }),
  ],
  [1, (rng) => ({ type: 'discardPotion', index: anyIndex(rng) })],
  [1, (rng) => ({ type: 'warp', room: anyPlace(rng) })],
  [10, (rng) => ({ type: 'chooseReward', index: pick(rng, [null, anyIndex(rng)]) })],
  [4, (rng) => ({ type: 'chooseRelic', index: pick(rng, [null, anyIndex(rng)]) })],
  [10, (rng, view) => ({ type: 'targetEnemy', id: anyEnemy(rng, view) })],
  [120, (rng, view) => ({ type: 'playCard', uid: randomInt(rng, { min: -1, max: 30 }), target: anyEnemy(rng, view) })],
  [3, () => ({ type: 'endTurn' })],
  [5, () => ({ type: 'hurry' })],
  [2, () => ({ type: 'dismissResult' })],
  [2, () => ({ type: 'acceptDeath' })],
  [2, (rng) => ({ type: 'useItem', index: anyIndex(rng) })],
  [2, (rng) => ({ type: 'equip', index: anyIndex(rng) })],
  [0.2, (rng) => ({ type: 'unequip', slot: pick(rng, ['mainHand', 'offHand', 'chest'] as const) })],
  [2, (rng) => ({ type: 'startRun', seed: `fuzz ${rng.drawn}`, night: anyIndex(rng) })],
  [0.02, () => ({ type: 'giveUp' })],
];

/** Any command at any time, sound or not. */
export function fuzz(rng: Rng, view: View): Command[] {
  const commands: Command[] = [];
  while (chance(rng, CHANCE_A_TICK)) commands.push(pickWeighted(rng, COMMANDS, ([weight]) => weight)[1](rng, view));
  return commands;
}
