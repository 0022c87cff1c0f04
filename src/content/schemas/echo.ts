import { z } from 'zod';
import { count, duration, few, id, ms, positive, several, share } from './common.ts';

/** Lengths are in tiles. */
export const echoRulesSchema = z
  .strictObject({
    /** In a round. The echo holds as many cards. */
    beats: several,
    beatMs: duration,
    /** From the setting of an echo to its first beat. */
    leadMs: ms,
    /** The echo that a run begins with. */
    firstCards: z.array(id),
    /** What damage is multiplied by, from the first act on. A later act takes the last. */
    scaleByAct: z.array(positive).min(1),
    /** It plays while a monster is this near, and its bolts go as far. */
    range: positive,
    ringRadius: positive,
    /** What a card does to "the others" leaps from its target to so many within that reach. */
    leap: z.strictObject({ reach: positive, most: several }),
    /** Between the numbers of a volley's hits. */
    volleyGapMs: ms,
    /** The block that a fight's first shield takes, and how many times as much each next one. */
    shield: z.strictObject({ block: count, multiplier: positive.min(1) }),
    /** How far one energy moves the actives' cooldowns on. */
    energyMs: ms,
    /** What a card gives the bell, and the time that it gives the echo, come round often: they keep this share. */
    giftShare: share.positive(),
    /** On a Power's triggers. It is played once where other cards come round again, so they would be worth too little. */
    powerMultiplier: positive,
    /** Of its strength, for a card with a price in life or mana. */
    pricedShare: share.positive(),
    /** What grows from round to round stops after so many. */
    growthRounds: several,
    /** Outside a sealed room, a fight is over after so long with no monster near. */
    quietMs: duration,
    /** Once it has played so long it keeps this share of its strength, until it is set again. */
    faint: z.strictObject({ afterMs: duration, share: share.positive() }),
    /** The fight that an echo is tried in, to say what it is worth. All the monsters stand within its ring. */
    worth: z.strictObject({ rounds: several, monsters: several, attacksPerRound: few, killsPerRound: few }),
    /** This makes room for the echo. */
    hordeHealthMultiplier: positive,
  })
  .refine(({ firstCards, beats }) => firstCards.length <= beats, {
    message: 'there are more cards than beats',
    path: ['firstCards'],
  });
