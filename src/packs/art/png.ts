import { toBase64 } from '@exodus/bytes/base64.js';
import { contentError } from '../../content/index.ts';
import { LIMITS } from '../limits.ts';
import type { Box } from './svg.ts';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const SIZE_AT = 16;
/** Four of a PNG's pixels are one px of the game, and so two units of a drawing. */
const PIXELS_PER_UNIT = 2;

/** A PNG has no origin of its own, so its folder gives it one. */
function frameOf(folder: string | undefined, width: number, height: number): Box | undefined {
  switch (folder) {
    case 'cards':
      return { x: -104, y: -70, width: 208, height: 140 };
    case 'events':
      return { x: 0, y: 0, width: 480, height: 300 };
    case 'icons':
    case 'items':
    case 'relics':
    case 'potions':
      return { x: -32, y: -32, width: 64, height: 64 };
    case 'actors':
    case 'omens':
      return { x: -width / 2, y: -height, width, height };
    case 'fx':
      return { x: -width / 2, y: -height / 2, width, height };
    default:
      return undefined;
  }
}

/** A PNG as a drawing of one part. */
export function svgOfPng(file: string, name: string, bytes: Uint8Array): string {
  if (bytes.length < SIZE_AT + 8 || String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)) !== SIGNATURE) {
    throw contentError(file, 'whole file', 'it is named .png, but holds something else');
  }
  const header = new DataView(bytes.buffer, bytes.byteOffset + SIZE_AT);
  const [across, down] = [header.getUint32(0), header.getUint32(4)];
  if (Math.max(across, down) > LIMITS.drawing.texelsAcross) {
    throw contentError(
      file,
      'whole file',
      `it is larger than the limit of ${LIMITS.drawing.texelsAcross} pixels a side`,
    );
  }
  const folder = name.split('/').at(-2);
  const frame = frameOf(folder, across / PIXELS_PER_UNIT, down / PIXELS_PER_UNIT);
  if (!frame) throw contentError(file, 'whole file', 'a drawing in this folder needs an origin, so it must be an SVG');
  const { x, y, width, height } = frame;
  const fit = folder === 'cards' || folder === 'events' ? 'slice' : 'meet';
  return `<svg viewBox="${x} ${y} ${width} ${height}"><g id="body" data-pivot="0 0" filter="none"><image x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="xMidYMid ${fit}" href="data:image/png;base64,${toBase64(bytes)}"/></g></svg>`;
}
