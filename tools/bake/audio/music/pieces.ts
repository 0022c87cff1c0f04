import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readJson } from '../../../../src/content/index.ts';
import { readText, refusal } from '../../../data/text.ts';
import { ROOT } from '../../../root.ts';
import { BAND } from './band.ts';
import type { Part, Piece } from './perform.ts';

export const MUSIC = 'public/assets/music';

const partSchema = z.strictObject({
  player: z.enum(Object.keys(BAND) as Part['player'][]),
  level: z.number(),
  pan: z.number().min(-1).max(1),
  score: z.string().regex(/^\w+(\*[1-9]\d?)?( \w+(\*[1-9]\d?)?)*$/, 'expected phrases such as "riff*4 rest*8 taunt"'),
});

const pieceSchema = z.strictObject({
  about: z.array(z.string()).optional(),
  pulseSeconds: z.number().positive().max(2),
  beats: z.array(z.int().min(1).max(8)).min(1),
  level: z.number(),
  driveLevel: z.number(),
  room: z.strictObject({ seconds: z.number().positive().max(10), wet: z.number().min(0).max(1) }),
  phrases: z.record(z.string(), z.array(z.string()).min(1)),
  theme: z.array(partSchema).min(1),
  drive: z.array(partSchema).min(1),
});

export function pieceNames(): string[] {
  return readdirSync(join(ROOT, MUSIC))
    .flatMap((file) => /^(\w[\w-]*)\.json$/.exec(file)?.[1] ?? [])
    .sort();
}

/** With each part's phrases written out. Throws a `ContentError`. */
export function parsePiece(file: string, text: string): Piece {
  const { about: _, phrases, theme, drive, ...piece } = readJson(file, text, pieceSchema);
  const known = new Map([['rest', ['-']], ...Object.entries(phrases)]);
  function writtenOut({ score, ...part }: Part): Part {
    const lines = score.split(' ').flatMap((word) => {
      const [name = '', times = 1] = word.split('*');
      const phrase = known.get(name);
      if (!phrase) throw refusal(file, `the ${part.player}'s score`, `there is no phrase "${name}"`);
      return Array.from({ length: Number(times) }, () => phrase).flat();
    });
    return { ...part, score: lines.join('\n') };
  }
  return { ...piece, theme: theme.map(writtenOut), drive: drive.map(writtenOut) };
}

export function readPiece(name: string): Piece {
  const file = `${MUSIC}/${name}.json`;
  return parsePiece(file, readText(join(ROOT, file), file));
}

export function readPieces(): Record<string, Piece> {
  return Object.fromEntries(pieceNames().map((name) => [name, readPiece(name)]));
}
