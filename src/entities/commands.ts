import type { Slot } from '../content/index.ts';
import type { Assists } from './assists.ts';
import type { Habit, Lineage } from './hero.ts';

/** All that a player, a bot or a replay can ask of the simulation. */
export type Command =
  | { type: 'startRun'; seed: string; night?: number }
  /** With the seed and the hero of a date, written as `2027-03-09`. */
  | { type: 'startDaily'; date: string }
  /** From −1 to 1, until the next such command. */
  | { type: 'move'; direction: number }
  /** A press and its release may arrive in one tick; the press still counts. */
  | { type: 'jump'; held: boolean }
  | { type: 'drop'; held: boolean }
  | { type: 'interact' }
  | { type: 'warp'; room: number }
  | { type: 'chooseOffer'; index: number }
  | { type: 'rerollOffer' }
  /** Takes a little gold instead. */
  | { type: 'skipOffer' }
  | { type: 'dismissAwakening' }
  /** At a stall, a campfire or an event. `card` is a place in `build.deck`, for an option that upgrades or removes one. */
  | { type: 'chooseOption'; index: number; card?: number }
  | { type: 'endVisit' }
  /** `index` is a place in `build.potions`. */
  | { type: 'drinkPotion'; index: number; target?: number }
  | { type: 'discardPotion'; index: number }
  | { type: 'targetEnemy'; id: number }
  /** Without `target`, at the current target. */
  | { type: 'playCard'; uid: number; target?: number }
  | { type: 'endTurn' }
  /** Skips a duel's pacing, to the hero's next choice. */
  | { type: 'hurry' }
  /** null takes no card. */
  | { type: 'chooseReward'; index: number | null }
  /** Each must be one of the steps in `rules/assists.json`. They take effect at once. */
  | ({ type: 'setAssists' } & Assists)
  | { type: 'giveUp' }
  /** Declines to use a phoenix talisman. */
  | { type: 'acceptDeath' }
  | { type: 'dismissResult' }
  | { type: 'enterVillage' }
  | { type: 'leaveVillage' }
  /** With `keepDice`, only the class, gender or race of the draft changes. */
  | ({ type: 'rollHero'; keepDice?: boolean } & Lineage)
  | { type: 'createHero'; name: string }
  | { type: 'selectHero'; id: number }
  /** For good. What the hero carried is lost; the bank stays. */
  | { type: 'retireHero'; id: number }
  /** `index` is a place in the bag. Equipping ammunition chooses it. */
  | { type: 'equip'; index: number }
  | { type: 'unequip'; slot: Slot }
  | { type: 'useItem'; index: number }
  | { type: 'setHabit'; habit: Habit; on: boolean }
  | { type: 'buy'; item: string; count: number }
  | { type: 'sell'; index: number; count: number }
  | { type: 'enchant'; slot: Slot }
  | { type: 'rest' };

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** Why a command was refused. Each has a line in the language table. */
export const REFUSALS = [
  'notNow',
  'noSuchChoice',
  'noSuchTarget',
  'nothingInReach',
  'exitShut',
  'notEnoughEnergy',
  'notEnoughMana',
  'notEnoughGold',
  'noRerolls',
  'nothingNew',
  'soldOut',
  'alreadyHeld',
  'potionsFull',
  'heartsFull',
  'tooWeak',
  'noFitCard',
  'onlyInDuel',
  'alreadyDone',
  'noOneToCall',
  'warpOff',
  'warpInFight',
  'warpUncleared',
  'warpForbidden',
  'alreadyThere',
  'alreadyRested',
  'monstersNear',
  'nightShut',
  'badName',
  'tooHeavy',
  'handsFull',
  'cannotEquip',
  'cannotUse',
  'notHungry',
  'onlyWhenDead',
  'onlyInWilds',
  'notEnoughCredits',
  'cannotSell',
  'cannotEnchant',
] as const;
export type Refusal = (typeof REFUSALS)[number];
