/** The bell: its filling, its turn's end, and time starting again. */
import type { CueTable } from './cue.ts';

/** The music's scale, in semitones, which a dodge's note climbs as the bell fills. */
const CLIMB = [0, 3, 5, 7, 10, 12, 15, 17, 19];
/** This many banished sound the loudest. */
const MANY = 7;

export const BELL_CUES: CueTable = {
  attackDodged: ({ counts }, { run }) => {
    const charge = run?.bell.charge ?? 0;
    const semitones = CLIMB[Math.round(charge * (CLIMB.length - 1))] ?? 0;
    return counts && charge < 1 ? { sound: 'dodge', semitones } : { sound: 'dodge', gain: 0.35 };
  },
  bellFilled: 'bellFull',
  bellRung: 'bell',
  monsterCalled: 'threads',
  bellAnswered: ({ groups }) => {
    const count = groups.flatMap(({ banished, standsFor }) => (banished ? standsFor : [])).length;
    return count > 0 ? { sound: 'inkWave', gain: 0.7 + 0.3 * Math.min(1, count / MANY) } : { sound: 'threads' };
  },
  timeResumed: 'timeResumes',
};
