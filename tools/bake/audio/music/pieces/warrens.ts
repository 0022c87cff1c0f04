/**
 * The Orc Warrens, in the north-western mode on G, whose fifth shakes, to eonmori, which limps in threes and twos.
 * The geomungo digs a riff, the piri taunts over it, the haegeum wails, the strings scuttle, and the taunt comes back higher.
 */
import type { Piece } from '../perform.ts';
import { rest } from '../score.ts';

const RIFF = `
  G2:2 G2:1 D3:2 C3':3 A2:2 | G2:2 G2:1 F2:2 G2~:5 | G2:2 G2:1 D3:2 F3:2 D3:1 C3:2 | D3~:3 C3:1 A2:1 G2:3 F2:2
`;
const LIFTED_RIFF = `
  C3:2 C3:1 G3:2 F3':3 D3:2 | C3:2 C3:1 A2:2 C3~:5 | F2:2 F2:1 C3:2 D3:2 C3:1 A2:2 | D3~:3 D2:2 D3:2 C3:1 A2:2
`;

const TAUNT = `
  D5~:5 C5:2 D5:1 C5:1 A4:1 | G4:3 A4:2 G4:3 -:2 | D5:2 D5:1 F5':2 D5~:5 | C5:2 A4:1 C5:2 D5:3 -:2
  F5^:3 G5:2 F5:2 D5:1 C5:2 | D5~:8 -:2 | C5:2 D5:1 C5:2 A4':3 F4:2 | G4:7 -:3
`;

const HIGH_TAUNT = `
  G5^:5 F5:2 G5:1 F5:1 D5:1 | C5:3 D5:2 G4:3 -:2 | D5:2 D5:1 F5':2 G5~:5 | A5':2 G5:1 F5:2 D5:3 -:2
  F5^:3 G5:2 F5:2 D5:1 C5:2 | D5~:8 -:2 | C5:1 D5:1 C5:1 A4:2 C5':3 A4:2 | G4~:8 -:2
`;

const WAIL = `
  G4:5 C5^:5 | C5~:8 -:2 | A4:3 C5:2 F5:5 | D5~:8 -:2 | G5^:5 F5:3 D5:2 | C5/:8 -:2 | A4:3 G4:2 F4:3 A4:2 | D4~:8 -:2
`;

const MUTTER = `- | -:5 G4:1 A4:1 G4:1 D4:2 | - | -:5 D4~:5 | - | -:5 G4:1 A4:1 C5:1 D5:2 | - | D5':3 C5:1 A4:1 G4~:5 |`;

const SCUTTLE = `
  G4:1 D4:1 G4:1 A4:1 G4:1 D5^:3 C5:1 A4:1 | G4:1 D4:1 G4:1 F4:1 D4:1 G4~:5
  G4:1 A4:1 C5:1 D5:1 C5:1 F5':3 D5:1 C5:1 | D5~:5 C5:1 A4:1 G4:1 F4:2
  C5:1 G4:1 C5:1 D5:1 C5:1 G5^:3 F5:1 D5:1 | C5:1 G4:1 C5:1 A4:1 G4:1 C5~:5
  F5:1 D5:1 C5:1 D5:1 C5:1 A4:1 C5:1 A4:1 G4:1 F4:1 | D4~:5 D4:1 F4:1 G4:1 A4:1 C5:1
`;

const EONMORI = `
  D...t. T.K. K...T. K.T. | D...t. T.K. K..tT. K... | D.k.t. T.K. K...T. K.T. | D..tT. K.T. K.ttT. TtTt
  D...T. K.T. D...T. K.T. | D.k.T. K.T. K..tT. K... | D...D. D.T. D...D. D.T. | D.ttT. KtTt K.ttT. TtTt
`;

export const WARRENS: Piece = {
  pulseSeconds: 0.17,
  beats: [3, 2, 3, 2],
  level: -27.5,
  driveLevel: -1,
  room: { seconds: 1.3, wet: 0.4 },
  theme: [
    {
      player: 'geomungo',
      level: -1,
      pan: -0.1,
      score: RIFF.repeat(4) + LIFTED_RIFF.repeat(2) + RIFF + LIFTED_RIFF + RIFF.repeat(2),
    },
    { player: 'piri', level: 1, pan: 0.25, score: rest(8) + TAUNT + rest(16) + HIGH_TAUNT },
    { player: 'haegeum', level: 0, pan: -0.35, score: rest(16) + WAIL + rest(16) },
    { player: 'gayageum', level: 0, pan: 0.4, score: MUTTER + rest(16) + SCUTTLE + rest(8) },
    { player: 'ajaeng', level: -11, pan: -0.5, score: 'G2:10 | G2:8 -:2 | D3:10 | D3~:8 -:2' },
    { player: 'trinkets', level: -13, pan: 0.6, score: '...... M... ...... m.m. | ...... M... ....m. M...' },
  ],
  drive: [
    { player: 'buk', level: 0, pan: -0.15, score: 'B...b. B... B...b. x.x. | B...b. B.x. B.b.b. B.x.' },
    { player: 'janggu', level: -1, pan: 0.25, score: EONMORI },
    { player: 'kkwaenggwari', level: -11, pan: -0.55, score: 'x...g. G... x...g. G.x.' },
  ],
};
