/**
 * The Old Crypt, in gyemyeonjo, the mode of laments: D is held plain, A shakes, and F breaks downward.
 * The gayageum states the theme, the daegeum answers it, they trade calls, and the daegeum takes the theme home.
 */
import type { Piece } from '../perform.ts';
import { rest } from '../score.ts';

const THEME = `
  A3~:3 D4:2 D4:1 F4v:3 D4:3 | G4:2 A4:1 G4:2 F4:1 D4:6
  A3:2 C4:1 D4:3 G4^:3 F4:2 D4:1 | C4:2 D4:1 C4:2 G3:1 A3~:6
  A3~:3 D4:2 F4:1 A4^:3 A4~:3 | C5:2 A4:1 G4:2 A4:1 F4v:6
  G4:2 F4:1 D4:2 C4:1 A3~:3 C4:3 | D4^:6 -:3 D3:2 A3:1
`;

const ANSWER = {
  daegeum: `
  A4~:9 C5:3 | D5^:9 -:3
  F5v:6 D5:3 C5:3 | A4~:9 -:3
  G4:3 A4:3 C5:3 D5:3 | G5^:6 F5v:6
  D5:3 C5:2 A4:1 G4:3 C5:3 | A4~:9 -:3
`,
  gayageum: `
  D4:2 A3:1 D4:3 -:6 | -:3 A3:2 D4:1 F4:3 G4:2 A4:1
  F4:2 C4:1 F4:3 -:6 | -:3 A3:2 C4:1 D4:3 C4:2 A3:1
  G3:2 D4:1 G4:3 -:6 | C4:2 G4:1 C4:3 A3~:6
  G3:2 D4:1 G4:3 -:6 | -:3 A3:2 C4:1 D4:2 F4:1 G4:3
`,
};

const CALLS = {
  gayageum: `
  A4:1 A4:2 C5:2 A4:1 D5^:3 C5:2 A4:1 | G4:3 -:9
  G4:1 G4:2 A4:2 G4:1 C5^:3 A4:2 G4:1 | F4v:6 -:6
  D4:1 F4:1 G4:1 A4:2 C5:1 D5:3 F5v:3 | D5:2 C5:1 A4~:3 -:6
  G4:2 A4:1 G4:2 F4:1 D4:2 F4:1 D4:2 C4:1 | A3~:9 -:3
`,
  daegeum: `
  - | -:3 C5:2 D5:1 A4~:6
  - | -:6 G4:2 F4:1 D4:3
  - | -:3 D5:2 F5:1 G5:3 F5:3
  D5:12 | -
`,
};

const HOME = {
  daegeum: `
  A4~:3 D5:3 F5v:3 D5:3 | G5:3 F5:3 D5:5 -:1
  A4:2 C5:1 D5:3 G5^:3 F5:2 D5:1 | C5:3 A4~:7 -:2
  G4:3 A4:3 C5:3 A4:3 | G4:3 F4v:6 -:3
  D4:12 | -
`,
  gayageum: `
  D4:6 A3:3 D4:3 | G3:3 D4:3 F4:2 G4:1 A4:3
  F4:6 C4:3 G3:3 | A3:6 -:3 D4:2 C4:1
  G3:3 D4:3 G4:6 | C4:6 -:3 A3:2 C4:1
  D4:3 A4:3 D5:6 | -:3 A4~:6 -:3
`,
};

const BASS = {
  theme: `D2:12 | G2:6 D2:6 | F2:6 G2:6 | A2~:12 | D2:12 | F2:6 C3:6 | G2:6 A2:6 | D2:12 |`,
  answer: `D2:12 | D2:9 A2:3 | F2:12 | A2~:12 | G2:12 | C3:6 F2:6 | G2:12 | A2~:12 |`,
  calls: `D2:6 D3:6 | G2:6 A2:6 | C3:6 G2:6 | F2:6 D2:6 | D2:6 D3:6 | F2:6 C3:6 | G2:12 | A2~:12 |`,
  home: `D2:12 | G2:6 D2:6 | F2:6 G2:6 | A2~:12 | G2:12 | F2:12 | D2:12 | A2:12 |`,
};

/** Jajinmori: four quick beats, each in three. */
const JAJINMORI = `
  D...t. K...t. K...T. K.T... | D...t. K..tT. K...T. K.T.t.
  D.k.t. K...t. K.k.T. K.T... | D..tT. K..tT. K.T.k. T.tttt
  D...T. K.k.T. K...T. K.T.t. | D..tT. K.k.T. K..tT. K.T...
  D...D. ..D... D...D. ..D.t. | D.ttT. K.ttT. K.T.K. TtTtTt
`;

export const CRYPT: Piece = {
  pulseSeconds: 0.2,
  beats: [3, 3, 3, 3],
  level: -28,
  driveLevel: -1,
  room: { seconds: 2.8, wet: 0.55 },
  theme: [
    { player: 'gayageum', level: 0, pan: -0.3, score: THEME + ANSWER.gayageum + CALLS.gayageum + HOME.gayageum },
    { player: 'daegeum', level: 1, pan: 0.3, score: rest(8) + ANSWER.daegeum + CALLS.daegeum + HOME.daegeum },
    { player: 'geomungo', level: -5, pan: 0, score: BASS.theme + BASS.answer + BASS.calls + BASS.home },
    {
      player: 'ajaeng',
      level: -12,
      pan: 0.5,
      score: `D3:12 | D3:9 -:3 | - | A2~:10 -:2 | D3:12 | C3:9 -:3 | G2:12 | A2~:9 -:3`,
    },
    { player: 'bell', level: -6, pan: -0.5, score: `D3:12 | ${rest(7)}` },
  ],
  drive: [
    { player: 'janggu', level: 0, pan: 0.1, score: JAJINMORI },
    { player: 'buk', level: -4, pan: -0.15, score: 'B..... ...... b..... ..b... | B..... ....b. B..... x.x...' },
    {
      player: 'geomungo',
      level: -4,
      pan: -0.35,
      score: 'D3:2 D3:1 A2:2 D3:1 D3:2 D3:1 A2:1 C3:2 | D3:2 D3:1 A2:2 D3:1 G3:2 D3:1 C3:1 A2:2',
    },
    { player: 'trinkets', level: -11, pan: 0.6, score: '...... s..... ...... s...s.' },
    { player: 'jing', level: -6, pan: 0, score: `J..... ...... ...... ...... | ${rest(3)}` },
  ],
};
