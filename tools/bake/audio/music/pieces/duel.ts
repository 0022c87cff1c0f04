/**
 * Duels: a sanjo, the soloist's contest with a drummer, in gyemyeonjo, to jungjungmori. It leaves room to think.
 * The gayageum asks, the ajaeng answers in its own low voice, they cut in on each other, and the question is left open.
 */
import type { Piece } from '../perform.ts';
import { rest } from '../score.ts';

const QUESTION = `
  D4:1 D5:2 -:1 A4:1 C5:1 D5:2 F5':1 D5:3 | C5:1 D5:1 C5:1 A4~:6 -:3
  D4:1 D5:2 -:1 A4:1 C5:1 D5:2 G5^:2 F5:2 | F5v:4 D5:2 D5:3 -:3
  G4:2 A4:2 C5:2 D5':2 C5:2 A4:2 | G4:1 A4:1 G4:1 F4v:3 D4:3 -:3
  A3:1 D4:1 F4:1 G4:1 A4:1 C5:1 D5^:3 C5:2 G4:1 | A4~:9 -:3
`;

const ANSWER = {
  ajaeng: `
    A3~:6 D4:3 F4v:3 | D4:9 -:3 | G4^:6 F4:2 G4:1 F4:2 D4:1 | C4:3 A3~:7 -:2
    G3:2 A3:2 C4:2 D4:3 F4:3 | A4^:6 G4:3 F4v:3 | D4:2 C4:1 A3~:6 C4:3 | D4:9 -:3
  `,
  gayageum: `
    - | -:3 A4:1 C5:1 D5:1 F5':2 D5:1 A4:3 | - | -:6 D5:1 C5:1 A4:1 G4:1 A4:2
    - | - | - | -:3 D4:1 A4:1 D5:1 D4:1 A4:1 D5:1 F5:1 G5:2
  `,
};

const CLASH = {
  gayageum: `
    A5^:2 A5:1 G5:1 A5:1 G5:1 F5:2 D5:1 -:3 | -:9 A4:1 C5:1 D5:1
    G5^:2 G5:1 F5:1 G5:1 F5:1 D5:2 C5:1 -:3 | -:9 G4:1 A4:1 C5:1
    D5:1 A4:1 D5:1 F5':3 -:6 | C5:1 G4:1 C5:1 D5':3 -:6
    F5:1 D5:1 C5:1 D5:1 C5:1 A4:1 C5:1 A4:1 G4:1 A4:1 G4:1 F4:1 | A3:1 A4~:8 -:3
  `,
  haegeum: `
    -:9 A4:3 | D5^:3 C5:2 D5:1 A4~:5 -:1 | -:9 G4:3 | C5^:3 A4:2 C5:1 G4~:5 -:1
    -:6 F5:2 G5:1 A5:3 | -:6 D5:2 F5:1 G5:3 | F5v:6 D5:3 C5:3 | A4~:10 -:2
  `,
};

const SHADOW = 'A4:12 | F4v:9 -:3 | A4:6 C5:6 | A4~:9 -:3 | G4:12 | C4:6 A3:4 -:2 | D4:6 F4:6 | A4~:9 -:3 |';

const PACING = `
  D2:3 -:2 D3:1 A2:3 C3:2 D3:1 | A2:3 -:2 A2:1 G2:2 A2:4 | D2:3 -:2 D3:1 A2:3 C3:2 D3:1 | F2:3 -:2 F2:1 D2:6
  G2:3 -:2 G2:1 D3:3 C3:2 A2:1 | G2:3 -:2 F2:1 D2:6 | F2:3 -:2 F2:1 G2:3 C3:2 G2:1 | A2~:6 A2:2 G2:2 F2:2
`;

const JUNGJUNGMORI = `
  D...T. K.T.T. K.k.T. K...k. | D...t. K.t.t. K.k.T. K..... | D...G. K.T.T. K.k.T. K...k. | D...t. K.tttt K.k.T. ......
`;

export const DUEL: Piece = {
  pulseSeconds: 0.18,
  beats: [3, 3, 3, 3],
  level: -28,
  driveLevel: -4,
  room: { seconds: 1.4, wet: 0.35 },
  theme: [
    { player: 'gayageum', level: 1, pan: -0.3, score: QUESTION + ANSWER.gayageum + CLASH.gayageum + QUESTION },
    { player: 'ajaeng', level: 0, pan: 0.3, score: rest(8) + ANSWER.ajaeng + rest(16) },
    { player: 'haegeum', level: -1, pan: 0.4, score: rest(16) + CLASH.haegeum + rest(8) },
    { player: 'daegeum', level: -5, pan: 0.4, score: rest(24) + SHADOW },
    { player: 'geomungo', level: -4, pan: 0, score: PACING },
    { player: 'janggu', level: -6, pan: 0.15, score: JUNGJUNGMORI },
  ],
  drive: [
    { player: 'buk', level: 0, pan: -0.1, score: 'B..... b...x. B...x. b.b... | B..... b...x. B.x.x. B.b.b.' },
    { player: 'trinkets', level: -6, pan: 0.55, score: 's...s. s..... s...s. s.m.m.' },
    { player: 'jing', level: -4, pan: -0.4, score: `J..... ...... ...... ...... | ${rest(3)}` },
  ],
};
