import { z } from 'zod';
import { tableCardSchema } from './build.ts';
import { idIn, levelled } from './contentRules.ts';
import { count, few, listOf, total } from './values.ts';

export const echoCardsSchema = listOf(levelled(tableCardSchema));

/** The cards that keep playing in real time, and how far they have got. */
export const echoSchema = z.object({
  cards: echoCardsSchema,
  /** How long these cards have played. */
  ageTicks: count.default(0),
  /** Counted from 1 in each fight, and from each setting. 0 before the first beat. */
  round: count.default(0),
  /** The last beat, counted from 0, and the ticks until the next. */
  beat: few.default(0),
  ticksLeft: count.default(0),
  /** The cards played since `round` began to count, for a Power that answers one in so many. */
  plays: count.default(0),
  /** Of this round: its cards and block so far, the rests that it will skip, and the cards that wait for a rest. */
  played: few.default(0),
  roundBlock: total.default(0),
  skips: count.default(0),
  added: listOf(idIn('cards')).default([]),
  /** Of this fight: the block toward the next shield, the shields made, and how many of those the hero still has. */
  block: total.default(0),
  shieldsMade: few.default(0),
  shieldsHeld: few.default(0),
  /** Added to its next roll. */
  dieBonus: few.default(0),
  /** How long no monster has been near. */
  quietTicks: count.default(0),
});
export type Echo = z.infer<typeof echoSchema>;

export function createEcho(cards: Echo['cards']): Echo {
  return {
    cards,
    ageTicks: 0,
    round: 0,
    beat: 0,
    ticksLeft: 0,
    plays: 0,
    played: 0,
    roundBlock: 0,
    skips: 0,
    added: [],
    block: 0,
    shieldsMade: 0,
    shieldsHeld: 0,
    dieBonus: 0,
    quietTicks: 0,
  };
}
