import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { Plan } from '../output.ts';
import { APP_ICONS } from './icons.ts';

const ROOT = new URL('../../../', import.meta.url);
const LANTERN = 'src/ui/styles/lantern.svg';
const RIDGES = 'src/ui/styles/ridges.svg';

/** In hundredths of the side. A mask may keep only the middle four fifths. */
const SHAPES = { any: { corner: 20, lantern: 98 }, maskable: { corner: 0, lantern: 86 } };

/** One of the game's drawings, as an element of another. */
async function drawing(path: string, place: string): Promise<string> {
  const svg = await readFile(new URL(path, ROOT), 'utf8');
  return svg.replace(/<svg[^>]*?(viewBox="[^"]*")[^>]*>/, `<svg $1 ${place}>`);
}

/** The title's lantern, hanging over the ridges that the menus wear. */
async function iconSvg(size: number, { corner, lantern }: (typeof SHAPES)['any']): Promise<string> {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="${size}" height="${size}">
    <linearGradient id="night" x2="0" y2="1"><stop stop-color="#0c1230"/><stop offset="1" stop-color="#2b4a64"/></linearGradient>
    <radialGradient id="halo">
      <stop offset=".25" stop-color="#ffb85c" stop-opacity=".9"/>
      <stop offset=".55" stop-color="#ff9d3c" stop-opacity=".3"/>
      <stop offset="1" stop-color="#ff9d3c" stop-opacity="0"/>
    </radialGradient>
    <clipPath id="shape"><rect width="100" height="100" rx="${corner}"/></clipPath>
    <g clip-path="url(#shape)" stroke-linecap="round" stroke-linejoin="round">
      <rect width="100" height="100" fill="url(#night)"/>
      ${await drawing(RIDGES, 'y="62" width="100" height="38" preserveAspectRatio="xMidYMax slice"')}
      <circle cx="50" cy="47" r="50" fill="url(#halo)"/>
      <path d="M50 0V20" stroke="#d9a441" stroke-width="1.3"/>
      ${await drawing(LANTERN, `y="${47 - lantern * 0.51}" width="100" height="${lantern}"`)}
    </g>
  </svg>`;
}

export async function planAppIcons(): Promise<Plan> {
  const bake = async ({ size, purpose }: (typeof APP_ICONS)[number]): Promise<Buffer> =>
    sharp(Buffer.from(await iconSvg(size, SHAPES[purpose])))
      .png({ palette: true })
      .toBuffer();
  return new Map(APP_ICONS.map((icon) => [icon.file, () => bake(icon)]));
}
