import { ContentError, contentError } from '../../content/index.ts';
import { messageOf } from '../../rules/errors.ts';
import type { Warn } from '../contentFiles.ts';
import type { Entry } from '../entries.ts';
import { LIMITS } from '../limits.ts';
import { textOf } from '../text.ts';
import { createPricer } from './cost.ts';
import { includedIn, loadDrawing } from './drawing.ts';
import { markupOf, parseShapes, type Shape } from './markup.ts';
import { planOf } from './plan.ts';
import { svgOfPng } from './png.ts';
import { parseSvg } from './svg.ts';

const DRAWING = /^art\/((?:[\w-]+\/)+[\w-]+)\.(svg|png)$/;
const MEGATEXEL = 1_000_000;
const BLANK = '<svg viewBox="0 0 1 1"></svg>';

/** The bake's readers know the cause of a fault, but not its file. */
function inFile<Value>(file: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof ContentError) throw error;
    throw contentError(file, 'whole drawing', messageOf(error));
  }
}

/** Returns how many texels it will take. */
function checkDrawing(name: string, text: string, cost: { shapes: number; filters: number }): number {
  const { shapes, parts, texelsAcross, filteredMegatexels } = LIMITS.drawing;
  if (cost.shapes > shapes) throw new Error(`with all that it uses, it has more shapes than the limit of ${shapes}`);
  const { folder, joints, box } = planOf(name, parseSvg(text));
  if (joints.length > parts) throw new Error(`it has more parts than the limit of ${parts}`);
  const odd = joints.find((joint) => !/^[A-Za-z][\w-]*$/.test(joint.name));
  if (odd) throw new Error(`the part "${odd.name}" needs an id of letters, digits, _ and -`);
  const most = folder === 'backdrop' ? LIMITS.backdropTexelsAcross : texelsAcross;
  if (Math.max(box.width, box.height) > most) {
    throw new Error(`${box.width} × ${box.height} texels is past the limit of ${most} a side: lower its data-density`);
  }
  if (cost.filters * box.width * box.height > filteredMegatexels * MEGATEXEL) {
    throw new Error('it has too many filters for its size: put one on a group, or lower its data-density');
  }
  // Of the included, only their names matter here.
  const included = includedIn(text).map((each): [string, string] => [each, BLANK]);
  loadDrawing(name, new Map([...included, [name, text]]));
  return box.width * box.height * Math.max(1, joints.length);
}

/** Each drawing as plain SVG, by its name. Throws a `ContentError`. */
export function readDrawings(named: ReadonlyMap<string, Entry>, warn: Warn): Record<string, string> {
  const drawings = new Map<string, { file: string; text: string }>();
  const roots = new Map<string, Shape>();
  for (const [path, { path: file, size, read }] of named) {
    const [, name, ending] = DRAWING.exec(path) ?? [];
    if (!name) {
      warn(`${file} is not read: a drawing is art/FOLDER/ID.svg or .png`);
      continue;
    }
    if (drawings.has(name)) throw contentError(file, 'file name', `${drawings.get(name)?.file} is the same drawing`);
    if (size > LIMITS.drawing.kilobytes * 1000) {
      throw contentError(file, 'whole file', `it is larger than the limit of ${LIMITS.drawing.kilobytes} kB`);
    }
    if (ending === 'svg')
      roots.set(
        name,
        inFile(file, () => parseShapes(file, textOf(file, read()))),
      );
    const root = roots.get(name);
    const text = root ? markupOf(root) : svgOfPng(file, name, read());
    // A PNG weighs what its text does on any drawing that includes it.
    if (!root) roots.set(name, { name: 'svg', attributes: new Map(), inner: [text] });
    drawings.set(name, { file, text });
  }
  const priceOf = createPricer(roots);
  let texels = 0;
  for (const [name, { file, text }] of drawings) {
    texels += inFile(file, () => checkDrawing(name, text, priceOf(name)));
    if (texels <= LIMITS.megatexels * MEGATEXEL) continue;
    throw contentError(
      file,
      'whole drawing',
      `with this, the drawings pass the limit of ${LIMITS.megatexels} million texels`,
    );
  }
  return Object.fromEntries([...drawings].map(([name, { text }]) => [name, text]));
}
