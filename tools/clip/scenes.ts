import type { Player } from '../../e2e/support/player.ts';

export interface ClipScene {
  /** An address, as `?…` takes it. */
  query: string;
  /** Plays, unrecorded, up to the first frame. */
  cue(player: Player): Promise<unknown>;
  /** How long it is recorded for. */
  ms: number;
}

/** What the README's animation shows, in order. The builds and rooms are in `data/scenarios/`. */
export const SCENES: readonly ClipScene[] = [
  { query: 'scenario=clip-horde&bot=skilled', cue: (player) => player.pass(1400), ms: 2700 },
  { query: 'scenario=clip-boss&bot=skilled', cue: (player) => player.pass(3200), ms: 1500 },
  { query: 'scenario=clip-duel&bot=skilled', cue: (player) => player.pass(600), ms: 3400 },
];
