/** All that a player, a bot or a replay can ask of the simulation. */
export type Command =
  | { type: 'startRun'; seed: string; night?: number }
  /** From −1 to 1, until the next such command. */
  | { type: 'move'; direction: number }
  /** A press and its release may arrive in one tick; the press still counts. */
  | { type: 'jump'; held: boolean }
  | { type: 'drop'; held: boolean }
  | { type: 'interact' }
  | { type: 'chooseOffer'; index: number }
  | { type: 'targetEnemy'; id: number }
  /** Without `target`, at the current target. */
  | { type: 'playCard'; uid: number; target?: number }
  | { type: 'endTurn' }
  /** Skips a duel's pacing, to the hero's next choice. */
  | { type: 'hurry' }
  /** null takes no card. */
  | { type: 'chooseReward'; index: number | null }
  | { type: 'giveUp' }
  | { type: 'dismissResult' };

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** Why a command was refused. Each has a line in the language table. */
export const REFUSALS = [
  'notNow',
  'noSuchChoice',
  'noSuchTarget',
  'nothingInReach',
  'exitShut',
  'notEnoughEnergy',
] as const;
export type Refusal = (typeof REFUSALS)[number];
