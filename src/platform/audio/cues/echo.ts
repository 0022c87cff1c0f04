/** The echo plays a tune of its own cards, on the music's scale. */
import type { Content } from '../../../content/index.ts';
import type { EventOf, World } from '../../../entities/index.ts';
import { hashText } from '../../../rules/hash.ts';
import type { Cue, CueTable } from './cue.ts';

/** D F G A C D, in semitones. */
const SCALE = [0, 3, 5, 7, 10, 12];
/** How far up the scale each round is moved, so that the tune takes this many rounds to come again. */
const ROUND_STEPS = [0, 2, 0, 1, 3, 1, 4];
/** A new echo, or a new fight, is heard in full for its first rounds. Then it steps back. */
const GAIN = { freshRounds: 2, settled: 0.65, offBeat: 0.6, detail: 0.45 };

function noteAt(step: number): number {
  return SCALE[step % SCALE.length] ?? 0;
}

function isFresh({ run }: World): boolean {
  return (run?.echo.round ?? 0) <= GAIN.freshRounds;
}

function isAttack(card: string, { cards, actives, awakenings }: Content): boolean {
  return (cards.find(card) ?? (awakenings.find(card) ?? actives.find(card))?.duel)?.type === 'Attack';
}

function beat({ card, beat, as }: EventOf<'echoPlayed'>, world: World, content: Content): Cue | null {
  // A Power answers in the same moment as the card that it follows.
  if (as === 'power') return null;
  const round = world.run?.echo.round ?? 0;
  return {
    sound: isAttack(card, content) ? 'echoPluck' : 'echoChime',
    semitones: noteAt((hashText(card) >>> 0) + beat + (ROUND_STEPS[round % ROUND_STEPS.length] ?? 0)),
    gain: (isFresh(world) ? 1 : GAIN.settled) * (as === 'added' ? GAIN.offBeat : 1),
  };
}

export const ECHO_CUES: CueTable = {
  echoSet: 'echoSet',
  echoFaded: 'echoFaded',
  echoPlayed: beat,
  echoRing: (_, world) => ({ sound: 'echoRing', gain: isFresh(world) ? 1 : GAIN.settled }),
  echoBlock: ({ block, needed }) => ({
    sound: 'echoBlock',
    semitones: noteAt(Math.floor(((SCALE.length - 1) * block) / needed)),
  }),
  echoStatus: (given, world, { sounds }) =>
    isFresh(world) ? { sound: sounds.statuses[given.status]?.gained ?? 'hex', at: given, gain: GAIN.detail } : null,
  echoSkip: (_, world) => (isFresh(world) ? { sound: 'draw', gain: GAIN.detail } : null),
  echoAdded: (_, world) => (isFresh(world) ? { sound: 'draw', gain: GAIN.detail, semitones: 3 } : null),
  echoRolled: () => ({ sound: 'dieRolled', gain: GAIN.detail }),
  echoBell: () => ({ sound: 'dodge', gain: GAIN.detail }),
  echoHaste: () => ({ sound: 'glint', gain: GAIN.settled }),
};
