/**
 * The title and the village, in pyeongjo, the calm mode, on C, to the sway of gutgeori.
 * The daegeum sings the lantern song, the gayageum dances an answer, and the haegeum sings it again under a descant.
 */
import type { Piece } from '../perform.ts';
import { rest } from '../score.ts';

const SONG = `
  G4:3 A4:2 C5:1 C5~:6 | D5:2 C5:1 A4:2 G4:1 A4':3 G4:2 -:1
  F4:3 G4:2 A4:1 C5:3 A4:2 G4:1 | G4~:9 -:3
  G4:3 A4:2 C5:1 D5^:3 F5:3 | G5':2 F5:1 D5:2 C5:1 D5~:5 -:1
  C5:2 D5:1 C5:2 A4:1 G4:3 A4:2 G4:1 | C5~:9 -:3
`;

const RIPPLES = `
  C3:1 G3:1 C4:1 D4:3 G3:2 C4:1 G4:3 | F3:1 C4:1 F4:1 A4:3 C4:2 F4:1 D4:3
  D3:1 A3:1 D4:1 F4:3 F3:2 C4:1 F4:3 | G3:1 D4:1 G4:1 D4:3 C4:2 D4:1 A3:2 G3:1
  C3:1 G3:1 C4:1 G4:3 D3:2 A3:1 F4:3 | G3:1 D4:1 G4:1 D4:3 A3:2 D4:1 F4:3
  F3:1 C4:1 F4:1 A4:3 G3:2 D4:1 G4:3 | C3:1 G3:1 C4:1 G4:3 A4:1 G4:1 F4:1 D4:2 C4:1
`;

const DANCE = {
  gayageum: `
    F4:2 F4:1 A4^:3 C5:2 A4:1 G4:1 A4:1 G4:1 | F4:2 D4:1 F4:3 G4~:6
    A4:2 A4:1 D5^:3 C5:2 D5:1 C5:1 A4:1 G4:1 | A4':3 G4:2 F4:1 D4~:6
    F4:2 F4:1 A4^:3 C5:2 D5:1 F5:3 | D5:1 F5:1 D5:1 C5:2 A4:1 C5/:6
    A4:2 C5:1 A4:2 G4:1 F4:2 G4:1 D4:2 F4:1 | G4~:6 G3:1 A3:1 C4:1 D4:2 F4:1
  `,
  haegeum: 'C4:12 | D4:9 -:3 | F4:12 | A3~:9 -:3 | C4:6 F4:6 | A4~:9 -:3 | D4:12 | D4~:9 -:3 |',
};

const DESCANT = `
  -:6 G5:3 A5:3 | F5~:9 -:3 | -:3 D5:3 F5:6 | D5:3 G5':2 F5:1 D5:4 -:2
  - | -:6 A5^:6 | F5:6 D5:6 | G5~:9 -:3
`;

const BASS = {
  song: 'C3:9 G2:3 | F2:12 | D2:6 F2:6 | G2~:12 | C3:6 D3:6 | G2:6 D2:6 | F2:6 G2:6 | C3:12 |',
  dance: 'F2:9 C3:3 | D2:6 G2:6 | D2:9 A2:3 | D2:12 | F2:9 C3:3 | F2:6 A2:6 | D2:6 F2:6 | G2~:12 |',
};

const GUTGEORI = `
  D...G. K.tttt K...G. K.tttt | D...G. K.tttt K...G. K...T.
  D...G. K.tttt K.k.G. K.tttt | D...G. K.T.t. K.T.k. T.....
`;

export const VILLAGE: Piece = {
  pulseSeconds: 0.24,
  beats: [3, 3, 3, 3],
  level: -28,
  driveLevel: -7,
  room: { seconds: 1.8, wet: 0.4 },
  theme: [
    { player: 'daegeum', level: 1, pan: 0.25, score: SONG + rest(8) + DESCANT },
    { player: 'gayageum', level: -4, pan: -0.4, score: RIPPLES + rest(8) + RIPPLES },
    { player: 'gayageum', level: 1, pan: -0.2, score: rest(8) + DANCE.gayageum + rest(8) },
    { player: 'haegeum', level: -7, pan: 0.45, score: rest(8) + DANCE.haegeum + rest(8) },
    { player: 'haegeum', level: 0, pan: -0.1, score: rest(16) + SONG },
    { player: 'geomungo', level: -7, pan: 0, score: BASS.song + BASS.dance + BASS.song },
  ],
  drive: [
    { player: 'janggu', level: 0, pan: 0.15, score: GUTGEORI },
    { player: 'trinkets', level: -10, pan: -0.55, score: '...... s..... ...... s..... | ...... s..... ...... s...m.' },
  ],
};
