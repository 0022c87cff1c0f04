/**
 * In gyemyeonjo, the mode of Korean laments: D is held plain, A shakes, and F breaks downward.
 * The zither states the theme, the flute answers it, they trade calls, and the flute takes the theme home.
 */
import type { Piece } from './score.ts';

const REST = '-:12';

const THEME = [
  'A3~:3 D4:2 D4:1 F4v:3 D4:3',
  'G4:2 A4:1 G4:2 F4:1 D4:6',
  'A3:2 C4:1 D4:3 G4^:3 F4:2 D4:1',
  'C4:2 D4:1 C4:2 G3:1 A3~:6',
  'A3~:3 D4:2 F4:1 A4^:3 A4~:3',
  'C5:2 A4:1 G4:2 A4:1 F4v:6',
  'G4:2 F4:1 D4:2 C4:1 A3~:3 C4:3',
  'D4^:6 -:3 D3:2 A3:1',
];

const ANSWER = {
  flute: [
    'A4~:9 C5:3',
    'D5^:9 -:3',
    'F5v:6 D5:3 C5:3',
    'A4~:9 -:3',
    'G4:3 A4:3 C5:3 D5:3',
    'G5^:6 F5v:6',
    'D5:3 C5:2 A4:1 G4:3 C5:3',
    'A4~:9 -:3',
  ],
  zither: [
    'D4:2 A3:1 D4:3 -:6',
    '-:3 A3:2 D4:1 F4:3 G4:2 A4:1',
    'F4:2 C4:1 F4:3 -:6',
    '-:3 A3:2 C4:1 D4:3 C4:2 A3:1',
    'G3:2 D4:1 G4:3 -:6',
    'C4:2 G4:1 C4:3 A3~:6',
    'G3:2 D4:1 G4:3 -:6',
    '-:3 A3:2 C4:1 D4:2 F4:1 G4:3',
  ],
};

const CALLS = {
  zither: [
    'A4:1 A4:2 C5:2 A4:1 D5^:3 C5:2 A4:1',
    'G4:3 -:9',
    'G4:1 G4:2 A4:2 G4:1 C5^:3 A4:2 G4:1',
    'F4v:6 -:6',
    'D4:1 F4:1 G4:1 A4:2 C5:1 D5:3 F5v:3',
    'D5:2 C5:1 A4~:3 -:6',
    'G4:2 A4:1 G4:2 F4:1 D4:2 F4:1 D4:2 C4:1',
    'A3~:9 -:3',
  ],
  flute: [REST, '-:3 C5:2 D5:1 A4~:6', REST, '-:6 G4:2 F4:1 D4:3', REST, '-:3 D5:2 F5:1 G5:3 F5:3', 'D5:12', REST],
};

const HOME = {
  flute: [
    'A4~:3 D5:3 F5v:3 D5:3',
    'G5:3 F5:3 D5:5 -:1',
    'A4:2 C5:1 D5:3 G5^:3 F5:2 D5:1',
    'C5:3 A4~:7 -:2',
    'G4:3 A4:3 C5:3 A4:3',
    'G4:3 F4v:6 -:3',
    'D4:12',
    REST,
  ],
  zither: [
    'D4:6 A3:3 D4:3',
    'G3:3 D4:3 F4:2 G4:1 A4:3',
    'F4:6 C4:3 G3:3',
    'A3:6 -:3 D4:2 C4:1',
    'G3:3 D4:3 G4:6',
    'C4:6 -:3 A3:2 C4:1',
    'D4:3 A4:3 D5:6',
    '-:3 A4~:6 -:3',
  ],
};

const BASS = {
  theme: ['D2:12', 'G2:6 D2:6', 'F2:6 G2:6', 'A2~:12', 'D2:12', 'F2:6 C3:6', 'G2:6 A2:6', 'D2:12'],
  answer: ['D2:12', 'D2:9 A2:3', 'F2:12', 'A2~:12', 'G2:12', 'C3:6 F2:6', 'G2:12', 'A2~:12'],
  calls: ['D2:6 D3:6', 'G2:6 A2:6', 'C3:6 G2:6', 'F2:6 D2:6', 'D2:6 D3:6', 'F2:6 C3:6', 'G2:12', 'A2~:12'],
  home: ['D2:12', 'G2:6 D2:6', 'F2:6 G2:6', 'A2~:12', 'G2:12', 'F2:12', 'D2:12', 'A2:12'],
};

export const OLD_CRYPT: Piece = {
  pulseSeconds: 0.22,
  zither: [...THEME, ...ANSWER.zither, ...CALLS.zither, ...HOME.zither],
  flute: [...THEME.map(() => REST), ...ANSWER.flute, ...CALLS.flute, ...HOME.flute],
  bass: [...BASS.theme, ...BASS.answer, ...BASS.calls, ...BASS.home],
  // After jajinmori, the quick rhythm of four beats in three.
  drums: [
    'D...t. K...t. K...T. K.T...',
    'D...t. K..tT. K...T. K.T.t.',
    'D.k.t. K...t. K.k.T. K.T...',
    'D..tT. K..tT. K.T.k. T.tttt',
    'D...T. K.k.T. K...T. K.T.t.',
    'D..tT. K.k.T. K..tT. K.T...',
    'D...D. ..D... D...D. ..D.t.',
    'D.ttT. K.ttT. K.T.K. TtTtTt',
  ],
};
