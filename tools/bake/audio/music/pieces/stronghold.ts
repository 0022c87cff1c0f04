/**
 * The Ogre Stronghold: an army's march after daechwita, in the mode on D, to the four square beats of dongsalpuri.
 * Horns call over the geomungo's tread, the taepyeongso leads the march, the haegeum mourns, and the march returns.
 */
import type { Piece } from '../perform.ts';
import { rest } from '../score.ts';

const GATE = 'D3:6 A3^:8 -:2 | G3:3 A3:1 F3:4 D3:6 -:2 | D3:6 A3:2 C4^:6 -:2 | A3~:12 -:4 |';
const LAST_CALL = 'D3:14 -:2 | G3:14 -:2 | A3:14 -:2 | D3:12 -:4 |';

const MARCH = `
  D5:6 D5:2 A5^:6 G5:2 | F5':3 G5:1 F5:2 D5:2 C5:2 D5:4 -:2
  A4:3 C5:1 D5:4 F5:3 G5:1 A5:4 | G5':3 F5:1 G5:2 A5~:8 -:2
  C6^:6 A5:2 G5:3 A5:1 G5:2 F5:2 | G5:4 F5:2 D5:2 F5v:6 -:2
  D5:3 F5:1 D5:2 C5:2 A4~:4 C5:3 A4:1 | D5:12 -:4
`;

const UNDER_MARCH = `
  A4:8 D5:7 -:1 | A4:8 F4:6 -:2 | F4:8 C5:7 -:1 | D5:6 C5~:8 -:2
  F4:8 C5:7 -:1 | D5:8 A4:6 -:2 | G4:8 F4:4 G4:4 | A4~:12 -:4
`;

const LAMENT = `
  F4:4 A4:4 C5~:8 | D5':4 C5:2 A4:2 G4~:6 -:2 | G4:4 A4:2 C5:2 D5^:4 F5:4 | D5:2 C5:2 A4~:10 -:2
  F5v:8 D5:4 C5:4 | D5':4 C5:2 A4:2 G4:6 -:2 | F4:4 G4:4 C5':4 G4:4 | A4~:14 -:2
`;

const LAMENT_STRINGS = `
  F3:2 C4:2 F4:2 C4:2 A4:2 F4:2 C4:4 | G3:2 D4:2 G4:2 D4:2 C4:2 D4:2 G3:4
  C3:2 G3:2 C4:2 G3:2 D4:2 A3:2 F4:4 | D3:2 A3:2 D4:2 F4:2 A4:2 G4:2 D4:4
`;

const step = (root: string, fifth: string): string =>
  `${root}:3 ${root}:1 ${fifth}:2 ${root}:2 ${root}:4 ${fifth}:2 ${fifth}:2 |`;
const [ON_D, ON_F, ON_G, ON_A] = [step('D2', 'A2'), step('F2', 'C3'), step('G2', 'D3'), step('A2', 'D3')];
const TREAD = {
  gate: [ON_D, ON_D, ON_F, ON_A].join(''),
  march: [ON_D, ON_D, ON_F, ON_A, ON_F, ON_G, ON_A, ON_D].join(''),
  lament: 'F2:16 | G2:16 | C3:16 | D2:12 A2:4 | F2:16 | G2:16 | C3:16 | A2~:16 |',
};

const DONGSALPURI = `
  D...D... D...T.t. K.T.t.K. K...T... | D..tT.t. K..tT.t. K.T.t.K. K.T.T.t.
  D...D... D...T.t. K.T.t.K. K...T.t. | D.ttT.t. K.ttT.t. K.T.K.T. TtTtTtTt
`;

export const STRONGHOLD: Piece = {
  pulseSeconds: 0.15,
  beats: [4, 4, 4, 4],
  level: -27.5,
  driveLevel: -1,
  room: { seconds: 2.2, wet: 0.5 },
  theme: [
    { player: 'nabal', level: -1, pan: -0.3, score: GATE + rest(20) + LAST_CALL },
    { player: 'taepyeongso', level: 0, pan: 0.15, score: rest(4) + MARCH + rest(8) + MARCH },
    { player: 'piri', level: -5, pan: -0.45, score: rest(20) + UNDER_MARCH },
    { player: 'haegeum', level: 0, pan: 0.3, score: rest(12) + LAMENT + rest(8) },
    { player: 'gayageum', level: -4, pan: -0.4, score: rest(12) + LAMENT_STRINGS.repeat(2) + rest(8) },
    { player: 'geomungo', level: -3, pan: 0, score: TREAD.gate + TREAD.march + TREAD.lament + TREAD.march },
    { player: 'ajaeng', level: -10, pan: 0.5, score: 'D3:16 | D3:14 -:2 | C3:16 | A2~:14 -:2' },
    { player: 'bell', level: -5, pan: -0.2, score: `D3:16 | ${rest(3)}` },
    { player: 'buk', level: -8, pan: 0.1, score: 'B....... ........ b....... ....x...' },
  ],
  drive: [
    {
      player: 'buk',
      level: 0,
      pan: -0.15,
      score: 'B.....b. B....... B...b.b. B...x.x. | B.....b. B...b... B.b.B.b. B...x...',
    },
    { player: 'janggu', level: -1, pan: 0.25, score: DONGSALPURI },
    { player: 'kkwaenggwari', level: -8, pan: -0.5, score: 'G...G... G...g.g. x.G.g.x. G...x...' },
    { player: 'jing', level: -4, pan: 0.4, score: 'J....... ........ ........ ........ | -' },
  ],
};
