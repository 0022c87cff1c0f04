import { z } from 'zod';
import { type Content, dateSchema, maxLevelOf, WEAPON } from '../../../content/index.ts';
import { duelFor } from './duel.ts';
import { effectsFor } from './effects.ts';
import { nightIn, thingIn } from './home.ts';
import {
  amount,
  assists,
  count,
  damageTally,
  few,
  flag,
  idIn,
  kind,
  listOf,
  recentHits,
  rng,
  signed,
} from './values.ts';

const STREAMS = ['packs', 'loot', 'combat', 'deck', 'offers', 'minds', 'drops', 'finds'] as const;

function heldIn(content: Content, catalogue: Parameters<typeof idIn>[0]) {
  return z
    .object({ id: idIn(catalogue), level: few.min(1) })
    .refine(({ id, level }) => level <= maxLevelOf(content, id), 'the card has no such level');
}

function buildFor(content: Content) {
  const { actives, passives, cards, relics, potions } = content;
  const active = heldIn(content, actives)
    .safeExtend({ awakened: flag, cooldownTicks: signed, activeTicks: count, chargeTicks: count, recentHits })
    .refine(({ id, awakened }) => !awakened || !actives.has(id) || actives.get(id).awakening, 'it has no awakening');
  return z.object({
    weaponLevel: few.min(1).max(maxLevelOf(content, WEAPON)),
    actives: listOf(active),
    passives: listOf(heldIn(content, passives)),
    deck: listOf(z.object({ id: idIn(cards), upgraded: flag })),
    relics: listOf(idIn(relics)),
    potions: listOf(idIn(potions)),
  });
}

function offerChoiceFor(content: Content) {
  return z.discriminatedUnion('kind', [
    heldIn(content, new Set([WEAPON])).safeExtend({ kind: z.literal('weapon') }),
    heldIn(content, content.actives).safeExtend({ kind: z.literal('active') }),
    heldIn(content, content.passives).safeExtend({ kind: z.literal('passive') }),
    kind('bounty', { id: z.enum(['mend', 'purse', 'coins']), amount: count }),
  ]);
}

function pendingFor(content: Content) {
  const from = { source: z.string(), target: count.nullable() };
  return z.discriminatedUnion('at', [
    z.object({ ...from, at: z.enum(['turnStart', 'duelStart']), effects: effectsFor(content, { inDuel: true }) }),
    z.object({ ...from, at: z.literal('fightStart'), effects: effectsFor(content, {}) }),
  ]);
}

function endingFor({ monsters, debuffs }: Content) {
  const cause = z.discriminatedUnion('kind', [
    kind('monster', { monster: idIn(monsters) }),
    kind('debuff', { debuff: idIn(debuffs) }),
    kind('spikes', {}),
    kind('log', {}),
    kind('gaveUp', {}),
  ]);
  return z.object({
    outcome: z.enum(['cleared', 'extracted', 'died']),
    cause: cause.nullable(),
    phase: z.enum(['dying', 'revive', 'result']),
    ticksLeft: signed,
    banked: count,
  });
}

export function runFor(content: Content) {
  const { cards, relics, potions, awakenings, acts } = content;
  const roll = z.object({ roll: few, bonus: signed, above: few, passed: flag });
  const outcome = z.object({ option: z.string(), roll: roll.nullable(), named: listOf(thingIn(content)) });
  const reward = z.object({
    gold: count,
    extraGold: count,
    relic: idIn(relics).nullable(),
    potion: idIn(potions).nullable(),
    cards: listOf(idIn(cards)),
  });
  return z.object({
    kind: z.enum(['descent', 'wilds']),
    seed: z.string(),
    night: nightIn(content),
    act: few.min(1).max(acts.length),
    rng: z.record(z.enum(STREAMS), rng),
    ticks: count,
    clockTicks: count,
    quarters: few,
    maxQuarters: few.min(1),
    credits: count,
    creditsBeforeAct: count,
    bossesBeaten: few,
    gold: count,
    kills: count,
    xp: z.object({ gained: count, lost: count, levelsLost: few }),
    farthestMetres: amount,
    build: buildFor(content),
    lantern: z.object({ embers: count.max(1e6), filled: few, spent: few, readyTicks: count, rerollsUsed: few }),
    offer: listOf(offerChoiceFor(content)).min(1).nullable(),
    duel: duelFor(content).nullable(),
    reward: reward.nullable(),
    visit: z.object({ fixture: count, outcome: outcome.nullable() }).nullable(),
    awakenings: listOf(idIn(awakenings)),
    shields: few,
    pending: listOf(pendingFor(content)),
    counters: z.record(z.string(), count),
    damage: damageTally,
    assists,
    daily: z.object({ date: dateSchema, ownHeroId: count.nullable() }).optional(),
    ending: endingFor(content).nullable(),
  });
}
