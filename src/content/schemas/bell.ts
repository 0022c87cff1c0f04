import { z } from 'zod';
import { count, duration, id, ms, nonNegative, positive, several, share, whole } from './common.ts';

/** One number for each act. The last serves for any later act. */
const byAct = z.array(positive).min(1);

export const bellRulesSchema = z.strictObject({
  /** The charge that fills it, and what each deed adds. */
  fullAt: byAct,
  gains: z.strictObject({ dodge: nonNegative, kill: nonNegative, miss: nonNegative }),
  /** How many of each one monster can give. A boss has no limit. */
  perMonster: z.strictObject({ dodges: whole, misses: whole }),
  /** In tiles. */
  reach: positive,
  /** The most that cards can add to it. */
  mostWidened: nonNegative,
  /** Multiplies the duel HP of the called. */
  hpScale: byAct,
  /** Of the attack's size in a duel: so much, and more for each other monster that it stands for. */
  attack: z.strictObject({ share: positive, perFollower: nonNegative, most: positive }),
  /** What the called starts with if one of its kind was winding up. */
  windupStatus: id,
  /** Banishing so many at once restores so many quarters. */
  mending: z.strictObject({ fromGroup: count, quarters: whole }),
  /** A boss stakes this share of its body, and comes with this share of the HP that another would have. */
  boss: z.strictObject({ bodyShare: share.positive(), hpShare: positive }),
  /** The most that securing a room gives back, as a share of maximum Spirit. */
  refundShare: share,
  /** No wind-up begins for this long once time has started again. */
  graceMs: ms,
  /** `idleEndMs` is the wait before a turn with nothing left to play ends. */
  pacing: z.strictObject({ openingMs: duration, enemyActionMs: duration, victoryMs: duration, idleEndMs: duration }),
  /** The dodges that crack a boss's mask, and the share that its intent then loses. */
  masks: z.strictObject({ dodges: count, intentLoss: share }),
  /** The first fight of a player's first run, until the bell is rung. */
  firstRun: z.strictObject({
    /** The bell fills by itself in this long, and every gain is multiplied. */
    fillMs: duration,
    gainMultiplier: positive,
    /** The pack holds back for this long as the bell fills. */
    pauseMs: ms,
    /** For this long into the fight, it also holds back from a hero with one quarter left. */
    mercyMs: ms,
    /** If the ring leaves fewer, more rise, so that the echo has something to hit. */
    leastLeft: several,
  }),
});
