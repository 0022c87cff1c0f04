export const BOT_NAMES = ['skilled', 'novice', 'careless', 'lapper', 'random'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** What sets one kind of player apart. These measure the game, so they are never tuned to suit it. */
export interface Profile {
  /** How long after a wind-up or a shot appears it learns of it. */
  reactionMs: number;
  /** The share of wind-ups, and of shots, that it never notices. */
  overlooks: { windups: number; shots: number };
  /** Whether it thinks about its cards, its chests and the bell, or picks at random. */
  plans: boolean;
  /** Whether it stops at stalls, campfires and events. */
  visits: boolean;
  /** Whether, in a sealed room, it runs from end to end instead of going for the monsters. */
  runsLaps?: boolean;
}

export const PROFILES: Record<Exclude<BotName, 'random'>, Profile> = {
  skilled: { reactionMs: 150, overlooks: { windups: 0, shots: 0 }, plans: true, visits: true },
  novice: { reactionMs: 350, overlooks: { windups: 1 / 3, shots: 0 }, plans: false, visits: true },
  careless: { reactionMs: 350, overlooks: { windups: 1, shots: 1 }, plans: false, visits: false },
  lapper: { reactionMs: 350, overlooks: { windups: 1, shots: 1 }, plans: false, visits: true, runsLaps: true },
};
