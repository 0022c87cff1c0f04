import { z } from 'zod';
import { GENDERS, SLOTS } from '../content/index.ts';
import { habitSchema } from './hero.ts';
import { outfitPartSchema } from './outfit.ts';

function command<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

const whole = z.int();
const slot = z.enum(SLOTS);

/**
 * All that a player, a bot or a replay can ask of the simulation. It trusts a command's types, so one from a file is
 * held to them. The values are the simulation's to refuse.
 */
export const commandSchema = z.discriminatedUnion('type', [
  /** `route` fixes the region of each act in turn, as far as it goes. One that `isShared` was typed or linked, and does not count for the profile. */
  command('startRun', {
    seed: z.string(),
    night: whole.optional(),
    route: z.array(z.string()).optional(),
    vows: z.array(z.string()).optional(),
    /** A kind of monster, in place of the hero's own choice. A shared run has no other. */
    familiar: z.string().optional(),
    isShared: z.boolean().optional(),
    /** What a shared run lacks. The player's own lacks what their deeds have yet to open. */
    locked: z.array(z.string()).max(5000).optional(),
    /** What a shared run is sure to show. The player's own shows something new to them. */
    novelty: z.string().optional(),
  }),
  /** With the seed and the hero of a date, written as `2027-03-09`. */
  command('startDaily', { date: z.string() }),
  /** From −1 to 1, until the next such command. */
  command('move', { direction: z.number() }),
  /** A press and its release may arrive in one tick; the press still counts. */
  command('jump', { held: z.boolean() }),
  command('drop', { held: z.boolean() }),
  /** Rings the bell if it can be rung, and otherwise uses what is in reach. */
  command('interact', {}),
  command('ringBell', {}),
  /** At the stair. `interact` takes it too, to the region that the seed picks. */
  command('takeStair', { region: z.string() }),
  command('warp', { room: whole }),
  command('chooseOffer', { index: whole }),
  command('rerollOffer', {}),
  /** Takes a little gold instead. */
  command('skipOffer', {}),
  /** When an active has two to choose from. */
  command('chooseAwakening', { index: whole }),
  command('dismissAwakening', {}),
  /** At a stall, a campfire or an event. `card` is a place in `build.deck`, for an option that upgrades or removes one. */
  command('chooseOption', { index: whole, card: whole.optional() }),
  command('endVisit', {}),
  /** `index` is a place in `build.potions`. */
  command('drinkPotion', { index: whole, target: whole.optional() }),
  command('discardPotion', { index: whole }),
  command('targetEnemy', { id: whole }),
  /** Without `target`, at the current target. */
  command('playCard', { uid: whole, target: whole.optional() }),
  command('endTurn', {}),
  /** Skips a duel's pacing, to the hero's next choice. */
  command('hurry', {}),
  /** null takes no card. */
  command('chooseReward', { index: whole.nullable() }),
  command('chooseRelic', { index: whole.nullable() }),
  /** Takes the prize's echo. The prize stays open. */
  command('takeEcho', {}),
  /** Each must be one of the steps in `rules/assists.json`. They take effect at once. */
  command('setAssists', { speedPercent: whole, extraHearts: whole, invulnerablePercent: whole }),
  /** At the verdict, one of the `endings` of `rules/story.json`. */
  command('chooseEnding', { ending: z.string() }),
  /** Leaves a lord's rest, or an ending, which ends the run. */
  command('closeScene', {}),
  command('giveUp', {}),
  /** Declines to use a phoenix talisman. */
  command('acceptDeath', {}),
  command('dismissResult', {}),
  command('enterVillage', {}),
  command('leaveVillage', {}),
  /** To a villager, from anywhere in the village. */
  command('talk', { person: z.string() }),
  /** With `keepDice`, only the class, gender or race of the draft changes. */
  command('rollHero', {
    class: z.string(),
    gender: z.enum(GENDERS),
    race: z.string(),
    keepDice: z.boolean().optional(),
  }),
  command('createHero', { name: z.string() }),
  command('selectHero', { id: whole }),
  /** For good. What the hero carried is lost; the bank stays. */
  command('retireHero', { id: whole }),
  /** `index` is a place in the bag. Equipping ammunition chooses it. */
  command('equip', { index: whole }),
  command('unequip', { slot }),
  command('useItem', { index: whole }),
  command('setHabit', { habit: habitSchema, on: z.boolean() }),
  command('buy', { item: z.string(), count: whole }),
  command('sell', { index: whole, count: whole }),
  /** `index` is a place in the hero's `sold`. */
  command('buyBack', { index: whole, count: whole }),
  command('enchant', { slot }),
  command('rest', {}),
  /** Chooses what to begin each run with, or puts it back. */
  command('setOutfit', { part: outfitPartSchema, id: z.string(), isTaken: z.boolean() }),
  /** Begins a trip at the milestone of a wanderer who is home. */
  command('startTrip', { person: z.string() }),
]);

export type Command = z.infer<typeof commandSchema>;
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
  'tooManyPlays',
  'notEnoughGold',
  'notEnoughCarried',
  'noRerolls',
  'nothingNew',
  'soldOut',
  'alreadyHeld',
  'potionsFull',
  'heartsFull',
  'tooWeak',
  'noFitCard',
  'onlyInDuel',
  'onlyInFight',
  'alreadyDone',
  'bellNotFull',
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
  'bagFull',
  'cannotSell',
  'cannotEnchant',
  'notHomeYet',
  'booksFull',
] as const;
export type Refusal = (typeof REFUSALS)[number];
