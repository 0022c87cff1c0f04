import { z } from 'zod';
import { ROOM_KINDS } from '../roomTemplate.ts';
import { RARITIES } from './cards.ts';
import {
  count,
  dice,
  duration,
  few,
  id,
  level,
  ms,
  nonNegative,
  positive,
  range,
  several,
  share,
  size,
  total,
  whole,
} from './common.ts';

/** Lengths are in tiles and speeds in tiles a second, unless a name ends in Px. */
export const movementSchema = z.strictObject({
  bodyPx: size,
  hurtBoxPx: size,
  runSpeed: positive,
  runUpMs: duration,
  airControl: share,
  gravity: positive,
  maxFallSpeed: positive,
  apex: z.strictObject({ belowSpeed: nonNegative, gravityShare: share.positive() }),
  jumpHeight: positive,
  tapHeight: positive,
  releaseRise: nonNegative,
  airJumpHeight: positive,
  airJumps: few,
  coyoteMs: ms,
  bufferMs: ms,
  cornerCorrectionPx: whole,
  spikeBounceHeight: positive,
  /** The feet sink `bend` into a crown's tile, and must not pass through it in one tick. */
  stalk: z.strictObject({
    sinkSpeed: positive.max(15),
    bend: positive.max(0.8),
    height: positive,
    heldHeight: positive,
  }),
  updraft: z.strictObject({ speed: positive, acceleration: positive }),
});

export const cameraSchema = z.strictObject({
  lookAheadPx: nonNegative,
  feetBelowCentrePx: z.number(),
  airSlackPx: nonNegative,
  followSharePerTick: z.strictObject({ x: share, y: share }),
  roomMarginPx: z.strictObject({ side: nonNegative, top: nonNegative, bottom: nonNegative }),
});

export const combatSchema = z.strictObject({
  maxRerolls: few,
  guard: z.strictObject({ base: z.int(), min: z.int(), max: z.int() }),
  levelsPerAttackBonus: count,
  activeDamagePerIntModifier: nonNegative,
  lanternSpirit: whole,
  hearts: z.strictObject({ start: several, max: several }),
  invulnerableMs: ms,
  parryMs: ms,
  spikeQuarters: several,
  attackIntervalMs: duration,
  bareHandsRoll: dice,
  melee: z.strictObject({
    reach: positive,
    behindPx: nonNegative,
    abovePx: nonNegative,
    impactMs: duration,
    numberMs: duration,
  }),
  ranged: z.strictObject({ drawMs: duration, releaseMs: duration, speed: positive, overshoot: nonNegative }),
  /** How many shields of one blow the hero can have. */
  maxShields: several,
  /** What each level of the weapon card adds. */
  weaponLevels: z.array(z.strictObject({ damage: whole, reach: nonNegative })).min(1),
});

export const monsterRulesSchema = z.strictObject({
  healthPerLevel: positive,
  damageRolls: z
    .array(z.strictObject({ fromLevel: count, roll: dice }))
    .refine((rows) => rows[0]?.fromLevel === 1, 'the first row must start at level 1'),
  defaultBehavior: id,
  killXp: z.strictObject({ base: whole, guardAbove: whole, perGuard: whole }),
  depth: z.strictObject({
    levelsBelowDepth: whole,
    depthPerLevel: count,
    maxLevel: level,
    safeDepth: whole,
    aimPerDepth: whole,
  }),
  /** Below ground, the place's bonus to hit keeps `within` so much of the hero's own Guard, as far as its `most`. */
  aimFollowsGuard: z.strictObject({ within: whole, most: whole }),
  riseMs: ms,
  bossEntranceMs: ms,
  /** How close to a boss's body counts as `heroNear`. */
  bossNearTiles: positive.default(3),
  /** For how long after it is set an echo counts as `echoNew`. */
  bossNewEchoMs: duration.default(12_000),
  /** The status that a torch and the cards' flames give. */
  fireStatus: id,
  /** How long a shield-bearer takes to turn on a hero who gets behind it. */
  shieldTurnMs: ms,
  circle: z.strictObject({ radius: positive, height: positive, periodMs: duration }),
  staggerMs: ms,
  staggerImmunityMs: ms,
  corpseMs: ms,
  wander: z.strictObject({ chance: share, everyMs: duration, speedShare: share }),
  hop: z.strictObject({ height: positive, restMs: ms }),
  /** How far above the hero's feet a flier comes in. */
  hoverPx: whole,
  knockback: z.strictObject({ speed: nonNegative, friction: positive }),
  spread: z.strictObject({ gapPx: positive, speed: positive }),
  /** A monster that stops or turns round stands this long, so that it never flickers between two minds. */
  pauseMs: ms,
  /** So few of a pack stop fleeing and are pointed out at the screen's edge. */
  lastFew: whole,
  stuck: z.strictObject({ afterMs: duration, within: positive, ignoreNear: positive }),
});

export const encounterRulesSchema = z.strictObject({
  triggerInsetPx: whole,
  spawnClearance: nonNegative,
  boxes: z.strictObject({
    count: range.refine(({ max }) => max <= 100, 'expected at most 100 boxes'),
    luck: whole,
    looks: z.array(id).min(1),
    spacing: count,
    reach: positive,
    /** Opening one of a horde room's boxes opens the others within so many tiles. */
    openTogether: nonNegative,
  }),
  /** A chest holds as much as this many boxes. */
  chestBoxes: whole,
  corridor: z.strictObject({ length: several, ledgeEvery: count }),
  /** It carries the hero through a passage of more than so many tiles, at `speed` tiles a second. */
  draught: z.strictObject({ longerThan: whole, speed: positive, cameraShare: share }),
  /** From securing a room to having its prize. */
  prizeMs: ms,
  /** A meter that falls past `lowMeter` is warned of. A flood stands `floodDepth` over the highest floor that it covers. */
  roomRules: z.strictObject({ lowMeter: share, floodDepth: positive }),
  /** An act's secret is in a room of these kinds, on that share of its highest floors, and so far from its landmark. */
  secret: z.strictObject({
    rooms: z.array(z.enum(ROOM_KINDS)),
    fromFocus: nonNegative,
    highestShare: share.positive(),
  }),
});

export const growthRulesSchema = z.strictObject({
  lantern: z.strictObject({ firstEmbers: total.min(1), moreEachTime: whole, embersPerMonsterLevel: count }),
  quarterDropChance: share,
  pickups: z.strictObject({
    magnetPx: positive,
    speedPx: positive,
    accelerationPx: nonNegative,
    scatterPx: whole,
    restMs: ms,
  }),
  slots: z.strictObject({ actives: several, passives: several, potions: several }),
  offer: z.strictObject({
    choices: several,
    favouredWeight: positive,
    delayMs: ms,
    firstIncludes: id.optional(),
    /** With all slots of a kind full, how often one choice is a new card in place of a held one. */
    swapChance: share,
    /** For the whole run. */
    rerolls: whole,
    skipGold: whole,
  }),
  /** Offered where too few cards can still grow. */
  bounties: z.strictObject({ mendQuarters: count, purseCredits: total.min(1), coinsGold: count }),
});

export const duelRulesSchema = z.strictObject({
  maxEnemies: several,
  energy: several,
  handSize: several,
  maxHand: several,
  /** No card is removed from a deck of this many. */
  leastDeck: count,
  startingBlock: z.strictObject({ aboveGuard: z.int(), max: whole }),
  starterDeck: z.array(id).min(1),
  /** Each of a class's cards takes the place of one of these, in turn. */
  replacedByClassCards: z.array(id).default([]),
  /** The plain cards that held actives replace, in order. */
  replacedByActives: z.array(id),
  weaponCard: id,
  growthPerLevel: nonNegative,
  growthPerAct: nonNegative,
  /** Of its kind's HP and intents, for a monster summoned in a duel. */
  summonShare: positive,
  winGold: total,
  potionChance: share,
  /** By the kind of duel: what HP and intents are multiplied by, and what a win pays beyond `winGold`. */
  nodes: z.record(
    z.enum(['duel', 'elite', 'boss']),
    z.strictObject({ multiplier: positive, extraGold: whole.default(0), relic: z.boolean().default(false) }),
  ),
  rewardChoices: several,
  /** No more cards than this are played in a turn, so that every turn ends. */
  mostPlays: several,
  /** How many dice lie open. */
  openDice: several,
  bossFreezeMultiplier: several,
  offers: z.strictObject({
    /** How likely each technique of a rarity is, by where it is offered. */
    weights: z.record(z.enum(['duel', 'elite', 'boss', 'shop']), z.record(z.enum(RARITIES), nonNegative)),
    /** A technique is likelier by this share for each card of its plans in the deck, counting `most` at most. */
    lean: z.strictObject({ perCard: nonNegative, most: few }),
    /** Once a run has offered this share of the techniques, it offers only those again. */
    mostShare: share.positive(),
  }),
  staging: z.strictObject({
    gapPx: positive,
    spacingPx: positive,
    farthestPx: positive,
    stepSpeed: positive,
    approachMs: ms,
  }),
  pacing: z.strictObject({ enemyActionMs: duration, victoryMs: duration }),
});

export const runRulesSchema = z.strictObject({
  deathMs: duration,
  resultMs: duration,
  /** Death keeps one in this many carried credits. */
  deathKeepsOneIn: count,
  gateReach: positive,
  /** The share of the horde rooms that opens the boss's door. */
  bossDoorShare: share,
  bossHearts: few,
  /** Of an act's credits, for beating its boss in time. */
  swiftBossShare: share,
  clearedMultiplier: positive,
});

/** The steps that a player can choose. */
export const assistRulesSchema = z.strictObject({
  speedPercent: z.array(count.max(100)),
  extraHearts: z.array(few),
  invulnerablePercent: z.array(count.min(100)),
});

export const warpRulesSchema = z.strictObject({ forbidden: z.array(z.enum(ROOM_KINDS)) });

export const deviceRulesSchema = z.strictObject({
  crumble: z.strictObject({ holdsMs: duration, goneMs: duration }),
  lantern: z.strictObject({ litMs: duration.min(100), darkMs: duration, beam: positive, damage: count }),
  page: z.strictObject({
    holdsMs: duration.min(50),
    turnMs: duration.min(50),
    tossSpeed: positive,
    reach: positive,
    damage: count,
  }),
  roof: z.strictObject({ speed: positive, shortestMs: duration }),
  /** With more `slack` it stays longer at its highest and lowest. `lift` throws up a hero who is under it. */
  tide: z.strictObject({
    periodMs: duration,
    slack: positive.max(1),
    lift: z.strictObject({ speed: positive, acceleration: positive }),
  }),
  turtle: z.strictObject({ width: positive, speed: positive }),
  log: z.strictObject({ rope: positive, periodMs: duration, swingTurns: share, sizePx: size, quarters: count.max(4) }),
});

export type MovementRules = z.infer<typeof movementSchema>;
export type MonsterRules = z.infer<typeof monsterRulesSchema>;
