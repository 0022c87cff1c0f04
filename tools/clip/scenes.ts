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
  { query: 'scenario=clip-horde&bot=skilled', cue: (player) => player.pass(2400), ms: 3600 },
  {
    query: 'scenario=clip-duel&bot=skilled',
    async cue(player) {
      await player.until(({ duel }) => duel?.phase === 'hero');
      // The room has dimmed by then. WebP breaks a slow fade into blocks.
      await player.pass(400);
    },
    ms: 3600,
  },
];
