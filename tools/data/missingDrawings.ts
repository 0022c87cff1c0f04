import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Content } from '../../src/content/index.ts';
import { drawingsOf, piecesOf } from '../../src/packs/art/needed.ts';
import { ROOT } from '../root.ts';

const ART = 'public/assets/art';

/** Only a warning, since rules can be tried with bots before anything is drawn. An installed package has no drawings to look at. */
export function warnOfMissingDrawings(content: Content, warn: (message: string) => void = console.warn): void {
  if (!existsSync(join(ROOT, ART))) return;
  const drawings = drawingsOf(content).map((name) => `${ART}/${name}.svg`);
  const pieces = piecesOf(content).map((name) => `public/assets/music/${name}.json`);
  for (const file of new Set([...drawings, ...pieces])) {
    if (!existsSync(join(ROOT, file)))
      warn(`${file} is missing, and the game needs it: copy one from beside it to start`);
  }
}
