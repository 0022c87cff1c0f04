/** A filter costs by the texel of its region, so each use of one gets a region that only just covers what it filters. */
import type { Drawing } from '../../../src/packs/art/drawing.ts';
import { area } from '../../../src/packs/art/filters.ts';
import { attributesOf, type Box, numberIn, UNITS_PER_PX } from '../../../src/packs/art/svg.ts';
import { drawnBox, rasterise } from './raster.ts';

const FILTERED_TAG = /<\w+\b[^>]*\sfilter="url\(#([\w-]+)\)"[^>]*>/g;
/** Room for an outline, a blur and a stroke that the group inherits, in SVG units. */
const MARGIN = 10;
/** Measuring a smaller drawing takes longer than filtering all of it. */
const LEAST_TEXELS = 40_000;

function regionOf(tag: string): Box {
  const attributes = attributesOf(tag);
  const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((name) =>
    numberIn(attributes, name, 0),
  );
  return { x, y, width, height };
}

/** What the element that this tag opens draws inside the region, in its own coordinates. */
async function measure(drawing: Drawing, { 0: tag, index }: RegExpExecArray, region: Box): Promise<Box | null> {
  const marked = tag.replace(/\s(id|transform)="[^"]*"/g, '').replace(/^<\w+/, '$& id="measured"');
  const all = drawing.markup.slice(0, index) + marked + drawing.markup.slice(index + tag.length);
  const markup = `<defs>${all.replace(/\sfilter="[^"]*"/g, '')}</defs><use href="#measured"/>`;
  const box = drawnBox(await rasterise({ ...drawing, viewBox: region, markup }, 1));
  if (!box) return null;
  const [left, top] = [box.left * UNITS_PER_PX - MARGIN, box.top * UNITS_PER_PX - MARGIN];
  const [x, y] = [Math.max(region.x, left), Math.max(region.y, top)];
  const right = Math.min(region.x + region.width, left + box.width * UNITS_PER_PX + 2 * MARGIN);
  const bottom = Math.min(region.y + region.height, top + box.height * UNITS_PER_PX + 2 * MARGIN);
  return { x, y, width: right - x, height: bottom - y };
}

export async function tightened(drawing: Drawing, density: number): Promise<Drawing> {
  const { markup, viewBox } = drawing;
  if (viewBox.width * viewBox.height * (density / UNITS_PER_PX) ** 2 < LEAST_TEXELS) return drawing;
  const filters: string[] = [];
  const ids = new Map<number, string>();
  for (const use of markup.matchAll(FILTERED_TAG)) {
    const house = new RegExp(`(<filter id="${use[1]}" filterUnits="userSpaceOnUse"[^>]*>)(.*?)</filter>`, 's');
    const [, tag, steps] = house.exec(markup) ?? [];
    const region = tag && /(ink|thin|brush)$/.test(use[1] ?? '') ? regionOf(tag) : null;
    const box = region && (await measure(drawing, use, region));
    if (!box) continue;
    // The dip is blurred up from the feet, so it needs the whole height.
    const covers = steps?.includes('result="dip"') ? { ...box, y: region.y, height: region.height } : box;
    const id = `tight-${use.index}`;
    ids.set(use.index, id);
    filters.push(
      `<filter id="${id}" filterUnits="userSpaceOnUse" ${area(covers)} color-interpolation-filters="sRGB">${steps}</filter>`,
    );
  }
  const body = markup.replace(FILTERED_TAG, (tag, id: string, index: number) =>
    tag.replace(`filter="url(#${id})"`, `filter="url(#${ids.get(index) ?? id})"`),
  );
  return { ...drawing, markup: `<defs>${filters.join('')}</defs>${body}` };
}
