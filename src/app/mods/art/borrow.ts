/** A pack's drawing may include one of the game's. A site has no SVG of those, so it is cut from what was baked. */

import { toBase64 } from '@exodus/bytes/base64.js';
import { UNITS_PER_PX } from '../../../packs/art/svg.ts';
import { type ArtManifest, addRigPack, type Sheet } from '../../../platform/art.ts';
import { fetchBakedFile } from '../../../platform/artFiles.ts';
import { jsonOf } from '../../../platform/downloads.ts';
import type { Point } from '../../../rules/geometry.ts';
import { blank, pngOf } from './canvas.ts';

async function imageOf(art: ArtManifest, frame: string, pivot: Point, pages: Map<Sheet, ImageBitmap>): Promise<string> {
  const sheet = Object.values(art.packs)
    .flat()
    .find(({ cuts }) => Object.hasOwn(cuts, frame));
  const cut = sheet?.cuts[frame];
  if (!sheet || !cut) return '';
  const page = pages.get(sheet) ?? (await createImageBitmap(await fetchBakedFile(sheet.file)));
  pages.set(sheet, page);
  const [x, y, width, height, originX, originY] = cut;
  const context = blank(width, height);
  context.drawImage(page, -x, -y);
  const unit = UNITS_PER_PX * ((art.frames[frame] ?? art.layers[frame])?.scale ?? 1);
  const corner = `x="${pivot.x * UNITS_PER_PX - originX * unit}" y="${pivot.y * UNITS_PER_PX - originY * unit}"`;
  const data = toBase64(new Uint8Array(await pngOf(context.canvas)));
  return `<image ${corner} width="${width * unit}" height="${height * unit}" href="data:image/png;base64,${data}"/>`;
}

/** Each of these as SVG that holds its pixels. One that the game lacks is blank. */
export async function borrowDrawings(art: ArtManifest, names: Iterable<string>): Promise<[string, string][]> {
  const pages = new Map<Sheet, ImageBitmap>();
  const borrowed: [string, string][] = [];
  for (const name of names) {
    const rigFile = Object.hasOwn(art.rigFiles, name) && art.rigFiles[name];
    if (rigFile) addRigPack(art, name, await jsonOf(await fetchBakedFile(rigFile)));
    const parts = (rigFile && art.rigs[name.replace(/^actors\//, '')]?.parts) || [
      { frame: name, pivot: { x: 0, y: 0 } },
    ];
    let images = '';
    for (const { frame, pivot } of parts) images += await imageOf(art, frame, pivot, pages);
    borrowed.push([name, `<svg viewBox="0 0 1 1">${images}</svg>`]);
  }
  for (const page of pages.values()) page.close();
  return borrowed;
}
