import { z } from 'zod';
import { dateSchema, outcomeSchema, packNameSchema, runKindSchema, WEAPON } from '../content/index.ts';
import { assistsSchema } from './assists.ts';
import { bellSchema, emptyBell } from './bell.ts';
import { buildSchema } from './build.ts';
import { changeSchema, shortfallSchema } from './changes.ts';
import { effectsAt, idIn, idWhere, levelled, night, thingId } from './contentRules.ts';
import { duelSchema } from './duel.ts';
import { echoCardsSchema, echoSchema } from './echo.ts';
import { fightStatusSchema } from './fightStatus.ts';
import { familiarId } from './outfit.ts';
import { runStorySchema } from './story.ts';
import { amount, count, few, flag, kind, listOf, rng, signed, total } from './values.ts';

const streamsSchema = z.record(z.enum(['packs', 'loot', 'combat', 'deck', 'offers', 'minds', 'drops', 'finds']), rng);
export type Streams = z.infer<typeof streamsSchema>;

const level = few.min(1);

/** One that is gone keeps its place in a route. */
const regionId = idWhere(
  ({ regions }, id) => regions.has(id),
  ({ regions }) => regions.ids()[0] ?? '',
);

/** One of the lantern's choices. `level` is the level that it gives. A swap `replaces` a held card. */
const offerChoiceSchema = z.discriminatedUnion('kind', [
  levelled(kind('weapon', { id: idWhere((_, id) => id === WEAPON), level })),
  levelled(kind('active', { id: idIn('actives'), level, replaces: idIn('actives').optional() })),
  levelled(kind('passive', { id: idIn('passives'), level, replaces: idIn('passives').optional() })),
  kind('bounty', { id: z.enum(['mend', 'purse', 'coins']), amount: count }),
]);
export type OfferChoice = z.infer<typeof offerChoiceSchema>;

const lanternSchema = z.object({
  embers: count.max(1e6),
  /** How often it has filled, and how many of those choices have been made. */
  filled: count,
  spent: count,
  /** How long the hero has been ready for a waiting offer. */
  readyTicks: count,
  rerollsUsed: count,
});

/** `source` is the card or relic that they come from. */
const waiting = { source: z.string(), target: count.nullable() };

/** Effects that wait for a moment. */
const pendingSchema = z.discriminatedUnion('at', [
  z.object({ ...waiting, at: z.enum(['turnStart', 'duelStart']), effects: effectsAt({ inDuel: true }) }),
  z.object({ ...waiting, at: z.literal('fightStart'), effects: effectsAt({}) }),
]);
export type Pending = z.infer<typeof pendingSchema>;

/** What a won duel has already paid, and the techniques to choose from. `extraGold` is part of `gold`. */
const rewardSchema = z.object({
  gold: total,
  extraGold: total,
  relic: idIn('relics').nullable(),
  potion: idIn('potions').nullable(),
  /** There was a potion, and no room for it. */
  isPotionLost: flag.optional(),
  cards: listOf(idIn('cards')),
  /** The duel's dearest turn, until it is taken as the echo. */
  echo: echoCardsSchema.min(1).nullable().default(null),
});
export type Reward = z.infer<typeof rewardSchema>;

const openRollSchema = z.object({ roll: few, bonus: signed, above: few, passed: flag });
export type OpenRoll = z.infer<typeof openRollSchema>;

/** The hero is at a stall, a campfire or an event. */
const visitSchema = z.object({
  fixture: count,
  /** How the event went. `named` has the cards, relics and potions that its effects fell on. */
  outcome: z
    .object({
      option: z.string(),
      roll: openRollSchema.nullable(),
      named: listOf(thingId),
      changes: listOf(changeSchema).default([]),
      shortfalls: listOf(shortfallSchema).default([]),
    })
    .nullable(),
});
export type Visit = z.infer<typeof visitSchema>;

/** The damage done by each card, relic and potion, by `weapon` and by `trait`. A shared Burn leaves fractions. `echo` is part of `fight`. */
export const damageTallySchema = z.record(
  z.string(),
  z.object({ fight: amount, duel: amount, echo: amount.optional() }),
);
export type DamageTally = z.infer<typeof damageTallySchema>;

export type Outcome = z.infer<typeof outcomeSchema>;

/** A monster's id in the sheet, or something else that kills. */
const causeSchema = z.discriminatedUnion('kind', [
  kind('monster', { monster: idIn('monsters') }),
  kind('debuff', { debuff: idIn('debuffs') }),
  kind('spikes', {}),
  kind('log', {}),
  kind('gaveUp', {}),
]);
export type Cause = z.infer<typeof causeSchema>;

const endingSchema = z.object({
  outcome: outcomeSchema,
  cause: causeSchema.nullable(),
  /** `dying` plays the death; `revive` waits on a talisman's owner; `result` shows the summary and goes on by itself. */
  phase: z.enum(['dying', 'revive', 'result']),
  ticksLeft: signed,
  banked: total,
});
export type Ending = z.infer<typeof endingSchema>;

/** Room for the most hearts that content may give. */
const quarters = count.max(100_000);

/** What lasts one run. */
export const runSchema = z.object({
  kind: runKindSchema,
  seed: z.string(),
  night,
  act: idIn('acts'),
  /** The region of each act in turn: those that have been entered, and any that a link or the day has fixed. */
  route: listOf(regionId).default(() => []),
  /** This act's. null stands for the first that the act lists. */
  boss: idIn('bosses').nullable().default(null),
  rng: streamsSchema,
  /** All the time played, and the act's clock, which stops in duels and menus. */
  ticks: count,
  clockTicks: count,
  quarters,
  maxQuarters: quarters.min(1),
  credits: total,
  creditsBeforeAct: total,
  bossesBeaten: few,
  gold: total,
  kills: count,
  /** What it has earned the hero and what its deaths have cost. */
  xp: z.object({ gained: total, lost: total, levelsLost: count }),
  /** In the Wilds. */
  farthestMetres: amount,
  /** The wanderer's camp that is beset: how many waves have risen, and the last one's monsters. */
  siege: z.object({ person: idIn('wanderers'), waves: few, monsters: listOf(count) }).optional(),
  /** The wanderers who are being led home. */
  followers: listOf(idIn('wanderers')).optional(),
  /** The kind of monster that was taken along from the shrine. */
  familiar: familiarId.optional(),
  build: buildSchema,
  lantern: lanternSchema,
  bell: bellSchema.default(emptyBell),
  echo: echoSchema,
  /** The hero's, for the fight that is on. */
  statuses: listOf(fightStatusSchema).default([]),
  offer: listOf(offerChoiceSchema).min(1).nullable(),
  duel: duelSchema.nullable(),
  reward: rewardSchema.nullable(),
  /** The boss relics of which one may be taken. */
  relicOffer: listOf(idIn('relics')).default([]),
  visit: visitSchema.nullable(),
  /** The events that have been dealt, and what was chosen at each. One that the content lacks is merely never asked after. */
  omens: listOf(z.object({ event: z.string(), choice: z.string().nullable() })).default(() => []),
  /** The awakenings that have yet to be shown. Several of one active are a choice. */
  awakenings: listOf(idIn('awakenings')),
  /** The techniques that prizes and stalls have shown. */
  offered: listOf(idIn('cards')).default([]),
  /** What deeds had yet to open as it began: no offer, stall, find or stair has these. They are only compared. */
  locked: listOf(z.string()).default([]),
  /** A technique, relic or event that its player had never been shown, and that its first act shows. It is only compared. */
  novelty: z.string().optional(),
  /** Each stops one blow in real time. */
  shields: few,
  pending: z.array(pendingSchema),
  /** How far each trigger that counts has got, by its source and moment. */
  counters: z.record(z.string(), count),
  damage: damageTallySchema,
  /** The most help that it has had at any time. */
  assists: assistsSchema,
  /** Only on a daily run, whose hero is lent. `ownHeroId` is who was in play before. */
  daily: z.object({ date: dateSchema, ownHeroId: count.nullable() }).optional(),
  /** Only on a descent that counts for the profile. */
  story: runStorySchema.optional(),
  /** Only on a modded run: the packs that change play and have been on at any time in it. */
  packs: z.array(packNameSchema).optional(),
  ending: endingSchema.nullable(),
});
export type Run = z.infer<typeof runSchema>;

export function tallyDamage({ damage }: Run, source: string, mode: 'fight' | 'duel' | 'echo', amount: number): void {
  if (amount === 0) return;
  damage[source] ??= { fight: 0, duel: 0 };
  const row = damage[source];
  if (mode === 'duel') row.duel += amount;
  else row.fight += amount;
  if (mode === 'echo') row.echo = (row.echo ?? 0) + amount;
}

/** What was waiting for its next turn goes with it. */
export function dropDuel(run: Run): void {
  run.duel = null;
  run.pending = run.pending.filter(({ at }) => at !== 'turnStart');
}

/** Not in a duel, nor in the wave of deaths that ends a ring. */
export function isInRealTime({ duel, bell }: Run): boolean {
  return !duel && !bell.isTimeStopped;
}
