import { z } from 'zod';
import { type Content, enemySchema, maxLevelOf, statusSchema, triggerSchema } from '../../../content/index.ts';
import { effectsFor } from './effects.ts';
import { amount, count, few, flag, idIn, listOf, point, signed } from './values.ts';

const fighter = z.object({
  block: count,
  statuses: z.partialRecord(statusSchema, count),
  givers: z.partialRecord(statusSchema, z.record(z.string(), amount)),
});

function enemyFor({ monsters }: Content) {
  const intent = enemySchema.shape.intents.element
    .refine((each) => each.kind !== 'Summon' || monsters.has(each.monster), 'the content has no such monster')
    .refine((each) => few.safeParse(each.value * ((each.kind === 'Attack' && each.times) || 1)).success, 'too great');
  return fighter
    .extend({
      id: count,
      hp: count,
      maxHp: count.min(1),
      intents: listOf(intent),
      intentIndex: few,
      minion: flag,
      ruleCount: count,
      mark: point.nullable(),
    })
    .refine(({ intents, intentIndex }) => intentIndex < intents.length, 'its next intent is not among its intents');
}

export function duelFor(content: Content) {
  const { cards, actives, awakenings } = content;
  const card = z
    .object({ uid: count, id: idIn(cards, actives, awakenings), level: few.min(1), upgraded: flag.optional() })
    .refine(({ id, level }) => !actives.has(id) || level <= maxLevelOf(content, id), 'the card has no such level');
  const trigger = z.object({
    on: triggerSchema.shape.on,
    every: few.min(1),
    effects: effectsFor(content, { inDuel: true }),
  });
  return z.object({
    kind: z.enum(['duel', 'elite', 'boss', 'bell']),
    room: few,
    phase: z.enum(['opening', 'hero', 'enemies', 'won']),
    phaseTicks: signed,
    round: count,
    energy: few,
    hero: fighter,
    enemies: listOf(enemyFor(content)).min(1),
    targetId: count,
    toAct: listOf(count),
    drawPile: listOf(card),
    hand: listOf(card),
    discardPile: listOf(card),
    exhaustPile: listOf(card),
    powers: listOf(z.object({ card, triggers: listOf(trigger) })),
    played: listOf(count),
    nextUid: count,
  });
}
