import type { Point } from '../../rules/geometry.ts';
import { GOLD, PAPER } from '../paint/colours.ts';
import { wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';

const CAP = { w: 26, gap: 6, padding: 14 };
const LABEL_STYLE = { size: 16, colour: PAPER };
const KEY_STYLE = { size: 17, colour: GOLD, align: 0.5 };

function capWidthOf({ pen, controls }: Picture): number {
  return Math.max(CAP.w, pen.measure(controls.prompt('interact') ?? '', KEY_STYLE) + CAP.padding);
}

export function keyPromptWidth(picture: Picture, label: string): number {
  return capWidthOf(picture) + CAP.gap + picture.pen.measure(label, LABEL_STYLE);
}

/** The key or pad button that interacts, or on a touch screen its button's icon, and what it does. */
export function paintKeyPrompt(picture: Picture, label: string, middle: Point): void {
  const { pen, now, controls } = picture;
  const key = controls.prompt('interact');
  const capWidth = capWidthOf(picture);
  const left = middle.x - keyPromptWidth(picture, label) / 2;
  const cap = { x: left + capWidth / 2, y: middle.y + 2 * wave(now, 1000) };
  pen.draw({ name: controls.device === 'pad' ? 'fx/pad_cap' : 'fx/key_cap', ...cap, scaleX: capWidth / CAP.w });
  if (key === null) pen.draw({ name: 'icons/interact', ...cap, scale: 0.62 });
  else pen.write(key, cap, KEY_STYLE);
  pen.write(label, { x: left + capWidth + CAP.gap, y: middle.y }, LABEL_STYLE);
}
