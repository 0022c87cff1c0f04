/**
 * The Wilds: a walking song in menari, the mode of the eastern mountains, which falls D C A to its rest, in semachi.
 * The piri sings, the daegeum calls from a far ridge and is echoed, the gayageum takes the song, and both winds end it.
 */
import type { Piece } from '../perform.ts';
import { rest } from '../score.ts';

const SONG = `
  A4:3 D5:2 D5:1 D5:3 | F5:2 G5:1 F5:2 D5:1 D5:2 C5:1 | A4~:6 C5:2 D5:1 | D5:2 C5:1 A4:4 -:2
  A4:3 D5:2 F5:1 G5^:3 | F5:2 G5:1 F5':3 D5:3 | F5:2 D5:1 D5:2 C5:1 A4:2 C5:1 | A4~:7 -:2
`;

const RIDGE = {
  call: `A5^:9 | G5:2 A5:1 G5:2 F5:1 D5:3 | F5/:6 -:3 | - | G5^:6 F5:2 G5:1 | F5:2 D5:1 D5:2 C5:1 A4:3 | D5~:8 -:1 | - |`,
  echo: `- | - | -:3 G4:2 A4:1 G4:2 F4:1 | D4~:7 -:2 | - | - | -:3 F4:2 D4:1 D4:2 C4:1 | A3~:7 -:2 |`,
};

const PLUCKED_SONG = `
  A3:1 A4:2 D5:2 D5:1 D5:1 C5:1 D5:1 | F5:2 G5:1 F5:1 G5:1 F5:1 D5:2 C5:1 | A4~:3 A3:2 A4:1 C5:2 D5:1 | D5':2 C5:1 A4~:6
  G4:1 A4:1 C5:1 D5:2 F5:1 G5^:3 | F5:1 G5:1 F5:1 D5:2 F5:1 D5:2 C5:1 | D5:1 C5:1 A4:1 G4:2 A4:1 C5':2 G4:1 | A4~:9
`;

const DESCANT =
  'D5:6 F5:3 | A5~:8 -:1 | F5:9 | G5:2 F5:1 D5:4 -:2 | F5:6 C6:3 | A5~:8 -:1 | G5:3 F5:3 D5:3 | D5:7 -:2 |';

const STEPS = `
  D3:3 A3:2 D4:1 A3:3 | F3:3 C4:2 F4:1 C4:3 | A3:3 D4:2 G4:1 D4:3 | D3:3 A3:2 C4:1 D4:2 C4:1
  D3:3 A3:2 D4:1 G4:3 | F3:3 C4:2 F4:1 A4:3 | G3:3 D4:2 G4:1 C4:3 | A3:3 D4:2 C4:1 A3:2 G3:1
`;

const SEMACHI = `
  D..... D...T. K.T... | D..... D...T. K.T.t. | D...k. D...T. K.T... | D...G. K.T.t. K.T...
  D..... D...T. K.T... | D...t. D..tT. K.T.t. | D.k.T. D.k.T. K.T... | D.ttT. K.ttT. K.TtTt
`;

export const WILDS: Piece = {
  pulseSeconds: 0.22,
  beats: [3, 3, 3],
  level: -28,
  driveLevel: -3,
  room: { seconds: 2.2, wet: 0.35 },
  theme: [
    { player: 'piri', level: 0, pan: -0.15, score: SONG + RIDGE.echo + rest(8) + SONG },
    { player: 'daegeum', level: -1, pan: 0.45, score: rest(8) + RIDGE.call + rest(8) + DESCANT },
    { player: 'gayageum', level: 1, pan: 0.2, score: rest(16) + PLUCKED_SONG + rest(8) },
    { player: 'gayageum', level: -5, pan: -0.45, score: STEPS },
    { player: 'geomungo', level: -6, pan: 0, score: 'D2:9 | F2:9 | A2:9 | D2:6 A2:3 | D2:9 | F2:9 | G2:9 | A2~:9' },
    { player: 'trinkets', level: -17, pan: 0.6, score: '...... m..... m..... | ...... m..... m.m...' },
  ],
  drive: [
    { player: 'janggu', level: 0, pan: 0.1, score: SEMACHI },
    { player: 'buk', level: -3, pan: -0.2, score: 'B..... b..... ..x... | B..... b...b. B.x...' },
    { player: 'kkwaenggwari', level: -11, pan: 0.5, score: 'G..... G...g. g.x... | G...g. G...g. g.x...' },
  ],
};
