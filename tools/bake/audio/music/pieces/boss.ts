/**
 * Bosses: an exorcism at full tilt, in gyemyeonjo, to hwimori, the whirlwind.
 * The taepyeongso cries the charge twice, the horn answers for the monster, the strings run, and the charge comes home.
 */
import type { Piece } from '../perform.ts';
import { rest } from '../score.ts';

const CRY = `A5^:6 G5:1 A5:1 | F5':2 D5:2 D5:3 -:1 | D5:1 F5:1 G5:1 A5:1 C6':2 A5:2 | G5~:7 -:1 |`;
const CHARGE = {
  open: `${CRY} F5:3 G5:3 A5:2 | G5':2 F5:2 D5:3 -:1 | C5:3 D5:3 F5v:2 | A4~:7 -:1 |`,
  closed: `${CRY} C6^:3 A5:3 G5:2 | A5':2 G5:2 F5v:3 -:1 | D5:1 F5:1 D5:1 C5:1 A4:2 C5:2 | D5:7 -:1 |`,
};

const MONSTER = {
  nabal:
    'D3:3 D3:3 F3:2 | A3^:7 -:1 | G3:3 F3:3 G3:2 | D3:7 -:1 | F3:3 F3:3 A3:2 | C4^:7 -:1 | D4:3 C4:3 G3:2 | A3~:7 -:1 |',
  piri: '- | -:4 A4:1 C5:1 D5:2 | - | -:4 F5:1 D5:1 A4:2 | - | -:4 C5:1 D5:1 F5:2 | G5:8 | A5~:7 -:1 |',
};

const RUN = `
  D5:1 A4:1 D5:1 F5:1 D5:1 A4:1 C5:1 D5:1 | F5':2 D5:1 C5:1 A4~:4 | G4:1 A4:1 C5:1 D5:1 F5:1 D5:1 C5:1 D5:1 | G5^:3 F5:1 G5~:4
  A5:1 G5:1 F5:1 G5:1 F5:1 D5:1 F5:1 D5:1 | C5:1 D5:1 C5:1 A4:1 G4~:4 | F4:1 G4:1 A4:1 C5:1 A4:1 C5:1 D5:1 F5:1 | A5^:2 A5:2 A4~:4
`;

const HELD = 'D5:8 | A4~:7 -:1 | C5:8 | D5~:7 -:1 | F5v:8 | D5:7 -:1 | C5:4 D5:4 | A4~:7 -:1 |';

const GALLOP = `
  D2:2 D3:1 D2:2 D3:1 C3:1 D3:1 | D2:2 D3:1 D2:2 A2:1 C3:1 A2:1 | F2:2 F3:1 F2:2 F3:1 D3:1 C3:1 | G2:2 G3:1 G2:2 D3:1 C3:1 A2:1
  F2:2 F3:1 F2:2 F3:1 C3:1 F3:1 | G2:2 G3:1 G2:2 D3:1 F3:1 D3:1 | A2:2 A3:1 A2:2 G3:1 F3:1 D3:1 | A2:1 A2:1 C3:1 A2:1 G2:1 A2:1 F2:1 A2:1
`;

const HWIMORI = `
  D... D... K.T. K... | D... T.t. K.T. K... | D... D... K.T. K.t. | D.t. T.t. K.T. TtTt
  D.T. K.T. K.T. K... | D.tt K.T. K.T. K.t. | D... ..D. .... D... | D.tt T.tt KtTt TtTt
`;

const LEAD_GONG = `
  G.g. G.g. G.gg G.x. | G.g. G.g. x.G. G.x. | G.gg G.gg G.gg G.x. | G.x. G.x. GgGg G.x.
  G.g. G.g. G.gg G.x. | G.gg x.G. G.gg G.x. | G... ..G. .... G... | GgGg GgGg GgGg G.x.
`;

export const BOSS: Piece = {
  pulseSeconds: 0.165,
  beats: [2, 2, 2, 2],
  level: -26,
  driveLevel: -3,
  room: { seconds: 1.3, wet: 0.35 },
  theme: [
    { player: 'taepyeongso', level: 0, pan: 0.15, score: CHARGE.open + CHARGE.closed + rest(24) + CHARGE.closed },
    { player: 'nabal', level: -1, pan: -0.3, score: rest(16) + MONSTER.nabal + rest(8) + MONSTER.nabal + rest(8) },
    { player: 'piri', level: -2, pan: 0.45, score: rest(16) + MONSTER.piri + rest(8) + MONSTER.piri + rest(8) },
    { player: 'gayageum', level: 0, pan: -0.4, score: rest(24) + RUN + RUN + rest(8) },
    { player: 'haegeum', level: -5, pan: -0.5, score: rest(8) + HELD + rest(8) + HELD + rest(8) + HELD },
    { player: 'geomungo', level: -2, pan: 0, score: GALLOP },
    { player: 'janggu', level: -3, pan: 0.25, score: HWIMORI },
    { player: 'jing', level: -8, pan: -0.2, score: `J... .... .... .... | ${rest(3)}` },
  ],
  drive: [
    { player: 'buk', level: 0, pan: -0.1, score: 'B... ..B. .... B.b. | B... ..B. ..b. B.x.' },
    { player: 'kkwaenggwari', level: -3, pan: 0.4, score: LEAD_GONG },
    { player: 'trinkets', level: -9, pan: -0.6, score: '..s. ..s. ..s. ..s.' },
  ],
};
