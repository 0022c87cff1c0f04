import type { StatusLook } from '../../content/index.ts';
import type { Fighter } from '../../entities/index.ts';
import type { Rect } from '../../rules/geometry.ts';
import { mix, noise, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { span } from '../scenery/grid.ts';

const RISE_MS = 900;
const LEAN = 1.3;

type Worn = NonNullable<StatusLook['worn']>;

function paintRising({ pen, now }: Picture, { art, size, tint }: Worn, pieces: number, { x, y, w, h }: Rect): void {
  for (const piece of span(0, pieces)) {
    const age = now / RISE_MS + noise(piece);
    const [turn, risen] = [Math.floor(age), age % 1];
    pen.draw({
      name: art,
      x: x + w * mix(0.2, 0.8, noise(piece, turn)) + 2 * wave(now + piece * 90, 300),
      y: y + h * (mix(0.65, 0.95, noise(piece, turn, 1)) - 0.4 * risen),
      scale: size * Math.sin(Math.PI * Math.sqrt(risen)),
      tint,
    });
  }
}

function paintStanding({ pen, now }: Picture, { art, size, tint }: Worn, pieces: number, { x, y, w, h }: Rect): void {
  for (const piece of span(0, pieces)) {
    const across = pieces > 1 ? piece / (pieces - 1) - 0.5 : 0;
    pen.draw({
      name: art,
      x: x + w * (0.5 + 0.8 * across),
      y: y + h,
      scale: size * (0.6 + Math.abs(across)),
      turn: LEAN * across + 0.05 * wave(now + piece * 200, 1500),
      tint,
    });
  }
}

/** What a fighter's statuses put on it, such as flames or brambles. */
export function paintStatuses(
  picture: Picture,
  { statuses }: Pick<Fighter, 'statuses'>,
  box: Rect,
  zoom: number,
): void {
  const { content } = picture.game;
  for (const [id, stacks] of Object.entries(statuses)) {
    const worn = content.statusLooks.find(id)?.worn;
    if (!worn) continue;
    const pieces = Math.min(worn.most, worn.least + Math.floor(stacks / 2));
    const paint = worn.as === 'rising' ? paintRising : paintStanding;
    paint(picture, { ...worn, size: worn.size * zoom }, pieces, box);
  }
}
