import { z } from 'zod';
import { GENDERS, SLOTS } from '../../content/index.ts';
import type { Command, CommandOf } from '../../entities/index.ts';

function command<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

const whole = z.int();
const held = { held: z.boolean() };
const index = { index: whole };
const id = { id: whole };
const slot = { slot: z.enum(SLOTS) };
const target = whole.optional();

const SCHEMAS = {
  startRun: command('startRun', { seed: z.string(), night: whole.optional() }),
  startDaily: command('startDaily', { date: z.string() }),
  move: command('move', { direction: z.number() }),
  jump: command('jump', held),
  drop: command('drop', held),
  interact: command('interact', {}),
  warp: command('warp', { room: whole }),
  chooseOffer: command('chooseOffer', index),
  rerollOffer: command('rerollOffer', {}),
  skipOffer: command('skipOffer', {}),
  dismissAwakening: command('dismissAwakening', {}),
  chooseOption: command('chooseOption', { ...index, card: whole.optional() }),
  endVisit: command('endVisit', {}),
  drinkPotion: command('drinkPotion', { ...index, target }),
  discardPotion: command('discardPotion', index),
  targetEnemy: command('targetEnemy', id),
  playCard: command('playCard', { uid: whole, target }),
  endTurn: command('endTurn', {}),
  hurry: command('hurry', {}),
  chooseReward: command('chooseReward', { index: whole.nullable() }),
  setAssists: command('setAssists', { speedPercent: whole, extraHearts: whole, invulnerablePercent: whole }),
  giveUp: command('giveUp', {}),
  acceptDeath: command('acceptDeath', {}),
  dismissResult: command('dismissResult', {}),
  enterVillage: command('enterVillage', {}),
  leaveVillage: command('leaveVillage', {}),
  rollHero: command('rollHero', {
    class: z.string(),
    gender: z.enum(GENDERS),
    race: z.string(),
    keepDice: z.boolean().optional(),
  }),
  createHero: command('createHero', { name: z.string() }),
  selectHero: command('selectHero', id),
  retireHero: command('retireHero', id),
  equip: command('equip', index),
  unequip: command('unequip', slot),
  useItem: command('useItem', index),
  setHabit: command('setHabit', { habit: z.enum(['double_slash', 'guardian_ward', 'auto_eat']), on: z.boolean() }),
  buy: command('buy', { item: z.string(), count: whole }),
  sell: command('sell', { ...index, count: whole }),
  enchant: command('enchant', slot),
  rest: command('rest', {}),
} satisfies { [Type in Command['type']]: z.ZodType<CommandOf<Type>> };

const { startRun, ...others } = SCHEMAS;

/** The simulation trusts a command's types, so one from a file is held to them. Its values are the simulation's to refuse. */
export const commandSchema: z.ZodType<Command> = z.discriminatedUnion('type', [startRun, ...Object.values(others)]);
