import { mkdirSync } from 'node:fs';
import { type Baked, readBaked } from './drawings.ts';
import { echoCells } from './echoes.ts';
import { activeCells, effectCells, techniqueCells } from './effects.ts';
import { heroCells } from './heroes.ts';
import { bossCells, monsterCells, outlineCells } from './monsters.ts';
import { writeSheet } from './sheet.ts';
import { spriteCells } from './sprites.ts';

const RIGGED = ['actors', 'heroes', 'held'];

type Sheet = (path: string, baked: Baked) => Promise<void>;

/** Pictures of the art itself, which need no browser. */
export const SHEETS: Record<string, Sheet> = {
  sprites: (path, { frames }) =>
    writeSheet(
      path,
      frames,
      spriteCells(frames, (folder) => !RIGGED.includes(folder)),
    ),
  parts: (path, { frames }) =>
    writeSheet(
      path,
      frames,
      spriteCells(frames, (folder) => RIGGED.includes(folder)),
    ),
  pictures: (path, { pictures }) => writeSheet(path, pictures, spriteCells(pictures)),
  heroes: (path, { art, frames }) => writeSheet(path, frames, heroCells(art)),
  monsters: (path, { art, frames }) => writeSheet(path, frames, monsterCells(art)),
  bosses: (path, { art, frames }) => writeSheet(path, frames, bossCells(art)),
  outlines: (path, { art, frames }) => writeSheet(path, frames, outlineCells(art)),
  actives: (path, { art, frames }) => writeSheet(path, frames, activeCells(art)),
  techniques: (path, { art, frames }) => writeSheet(path, frames, techniqueCells(art)),
  echoes: (path, { art, frames }) => writeSheet(path, frames, echoCells(art)),
  effects: (path, { art, frames }) => writeSheet(path, frames, effectCells(art)),
};

export async function drawSheets(sheets: [string, Sheet][]): Promise<void> {
  const baked = await readBaked();
  mkdirSync('shots', { recursive: true });
  for (const [name, draw] of sheets) await draw(`shots/all-${name}.png`, baked);
}
