import { WHITE } from './colours.ts';

/** A stamp that is made once and moved from frame to frame. Its name is looked up only the first time it is drawn. */
export class Sprite {
  x = 0;
  y = 0;
  scale = 1;
  scaleX = 1;
  scaleY = 1;
  turn = 0;
  alpha = 1;
  tint = WHITE;
  flash = 0;
  /** The paper's own: what it found under the name. */
  found: unknown = null;

  constructor(readonly name: string) {}
}
