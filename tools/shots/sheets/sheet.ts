import sharp from 'sharp';
import type { Point, Rect, Size } from '../../../src/rules/geometry.ts';
import { cssColour, PAPER } from '../../../src/scenes/paint/colours.ts';
import { type Paper, Pen, type Stamp, type TextStyle } from '../../../src/scenes/paint/pen.ts';
import { type Drawing, dyed } from './drawings.ts';

const SHEET = { widthPx: 1200, density: 1.6, gapPx: 2, ground: '#10142a', cell: '#47607c' };
const LABEL = { size: 8, linePx: 12, letterWidth: 0.63 };

/** `paint` measures from the cell's top left corner. */
export interface Cell extends Size {
  label: string;
  /** It is a window on something larger. */
  isCropped?: boolean;
  paint(pen: Pen): void;
}

function clipped(mark: string, { x, y, w, h }: Rect): string {
  return `<svg x="${x}" y="${y}" width="${w}" height="${h}" viewBox="${x} ${y} ${w} ${h}">${mark}</svg>`;
}

/** Takes a pen's marks as SVG, so that the game's own views can draw without a browser. */
class SvgPaper implements Paper {
  readonly marks: string[] = [];
  private readonly images = new Map<string, { id: string; url: Promise<string> }>();

  constructor(private readonly drawings: Map<string, Drawing>) {}

  stamp(stamp: Stamp, opacity: number): void {
    const { name, x, y, scale = 1, scaleX = 1, scaleY = 1, turn = 0, alpha = 1 } = stamp;
    const drawing = this.drawings.get(name);
    if (!drawing) throw new Error(`There is no drawing "${name}" in the baked art`);
    const key = `${name} ${stamp.tint} ${stamp.flash}`;
    const image = this.images.get(key) ?? { id: `i${this.images.size}`, url: dyed(drawing, stamp) };
    this.images.set(key, image);
    const { w, h, origin } = drawing;
    const size = `scale(${w * scale * scaleX} ${h * scale * scaleY}) translate(${-origin.x} ${-origin.y})`;
    const place = `translate(${x} ${y}) rotate(${(turn * 180) / Math.PI}) ${size}`;
    const use = `<use href="#${image.id}" transform="${place}" opacity="${alpha * opacity}"/>`;
    this.marks.push(stamp.clip ? clipped(use, stamp.clip) : use);
  }

  write(text: string, { x, y }: Point, style: TextStyle): void {
    const left = x - this.measure(text, style) * (style.align ?? 0);
    const look = `font-family="sans-serif" font-size="${style.size}" fill="${cssColour(style.colour)}"`;
    this.marks.push(`<text x="${left}" y="${y + style.size / 3}" ${look}>${text}</text>`);
  }

  measure(text: string, { size }: Pick<TextStyle, 'size'>): number {
    return text.length * size * LABEL.letterWidth;
  }

  drain(): void {}

  async definitions(): Promise<string> {
    const images = [...this.images.values()].map(
      async ({ id, url }) => `<image id="${id}" width="1" height="1" preserveAspectRatio="none" href="${await url}"/>`,
    );
    return (await Promise.all(images)).join('');
  }
}

/** Each group of cells starts a line, and wraps. */
export async function writeSheet(path: string, drawings: Map<string, Drawing>, groups: Cell[][]): Promise<void> {
  const paper = new SvgPaper(drawings);
  const pen = new Pen(paper);
  let bottom = 0;
  for (const group of groups) {
    let at = { x: 0, y: bottom };
    for (const { w, h, label, isCropped, paint } of group) {
      const wide = Math.max(w, paper.measure(label, LABEL));
      if (at.x + wide > SHEET.widthPx) at = { x: 0, y: bottom };
      paper.marks.push(`<g transform="translate(${at.x} ${at.y})">`);
      paper.marks.push(`<rect width="${wide}" height="${h}" fill="${SHEET.cell}"/>`);
      paper.marks.push(`<svg width="${wide}" height="${h}" overflow="${isCropped ? 'hidden' : 'visible'}">`);
      paint(pen);
      paper.marks.push('</svg>');
      pen.write(label, { x: 0, y: h + LABEL.linePx / 2 }, { size: LABEL.size, colour: PAPER });
      paper.marks.push('</g>');
      bottom = Math.max(bottom, at.y + h + LABEL.linePx + SHEET.gapPx);
      at.x += wide + SHEET.gapPx;
    }
  }
  const size = `width="${SHEET.widthPx * SHEET.density}" height="${Math.ceil(bottom * SHEET.density)}"`;
  const body = `<defs>${await paper.definitions()}</defs><g transform="scale(${SHEET.density})">${paper.marks.join('')}</g>`;
  const svg = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`);
  await sharp(svg, { unlimited: true }).flatten({ background: SHEET.ground }).toFile(path);
  console.log(path);
}
