import type { Plan } from '../content/index.ts';

export const BOT_NAMES = ['skilled', 'steady', 'hasty', 'novice', 'careless', 'lapper', 'random'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** What sets one kind of player apart. These measure the game, so they are never tuned to suit it. */
export interface Profile {
  /** How long after a wind-up or a shot appears it learns of it. */
  reactionMs: number;
  /** Whether it sees where monsters and pickups are that late too. */
  seesAllLate?: boolean;
  /** The share of wind-ups, and of shots, that it never notices. */
  overlooks: { windups: number; shots: number };
  /** The share of its jumps that it presses late, and by how much. */
  lateJumps?: { share: number; ms: number };
  /** Whether it thinks about its cards and its chests, or picks at random. */
  plans: boolean;
  /** The techniques that it looks for, if it thinks. */
  plan?: Plan;
  /** Whether, for all that, it plays each hand from left to right. */
  rushesDuels?: boolean;
  rings: 'inTheThick' | 'whenFull' | 'never';
  /** Whether it stops at stalls, campfires and events. */
  visits: boolean;
  /** Whether, in a sealed room, it runs from end to end instead of going for the monsters. */
  runsLaps?: boolean;
}

const SKILLED: Profile = {
  reactionMs: 150,
  overlooks: { windups: 0, shots: 0 },
  plans: true,
  rings: 'inTheThick',
  visits: true,
};

const STEADY: Profile = {
  ...SKILLED,
  reactionMs: 250,
  seesAllLate: true,
  overlooks: { windups: 1 / 6, shots: 0 },
  lateJumps: { share: 0.1, ms: 100 },
};

const CARELESS: Profile = {
  reactionMs: 350,
  overlooks: { windups: 1, shots: 1 },
  plans: false,
  rings: 'never',
  visits: false,
};

export const PROFILES: Record<Exclude<BotName, 'random'>, Profile> = {
  skilled: SKILLED,
  steady: STEADY,
  hasty: { ...STEADY, rushesDuels: true },
  novice: { ...CARELESS, overlooks: { windups: 1 / 3, shots: 0 }, rings: 'whenFull', visits: true },
  careless: CARELESS,
  lapper: { ...CARELESS, rings: 'whenFull', visits: true, runsLaps: true },
};
