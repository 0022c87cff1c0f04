import Phaser from 'phaser';
import { grey, multiplyColours } from './colours.ts';
import type { Mark } from './marks.ts';

type DrawingContext = Phaser.Renderer.WebGL.DrawingContext;
type Batch = Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;

const CORNERS = 4;
/** The batch wants the top left, bottom left, top right and bottom right, and `shades` has the middle two swapped. */
const SHADE_ORDER = [0, 2, 1, 3] as const;

// What the batch reads of each quad, made once so that a frame leaves no garbage.
const quad = new Float32Array(2 * CORNERS);
const tints = new Uint32Array(2 * CORNERS);
const uvs = { u0: 0, v0: 0, u1: 1, v1: 1 };
const options = { multiTexturing: true, smoothPixelArt: false };

function setCorner(corner: number, mark: Mark, across: number, down: number): void {
  quad[2 * corner] = mark.x + across * mark.acrossX + down * mark.downX;
  quad[2 * corner + 1] = mark.y + across * mark.acrossY + down * mark.downY;
}

function setShape(mark: Mark): void {
  const { left, top, right, bottom } = mark;
  const { u0, v0, u1, v1 } = mark.frame;
  setCorner(0, mark, left, top);
  setCorner(1, mark, left, bottom);
  setCorner(2, mark, right, bottom);
  setCorner(3, mark, right, top);
  uvs.u0 = u0 + (u1 - u0) * left;
  uvs.u1 = u0 + (u1 - u0) * right;
  uvs.v0 = v0 + (v1 - v0) * top;
  uvs.v1 = v0 + (v1 - v0) * bottom;
}

/** Each corner has its colour under its alpha, and then a second colour, unused here, under the tint's mode. */
function setColours({ alpha, tint, flash, shades }: Mark): void {
  const opacity = (alpha * 0xff) << 24;
  const mode = (flash > 0 ? Phaser.TintModes.SCREEN : Phaser.TintModes.MULTIPLY) << 24;
  const colour = flash > 0 ? grey(flash) : tint;
  for (let corner = 0; corner < CORNERS; corner++) {
    const shade = shades?.[SHADE_ORDER[corner] ?? 0];
    tints[corner] = opacity | (shade === undefined ? colour : multiplyColours(tint, grey(shade)));
    tints[CORNERS + corner] = mode;
  }
}

function multiply(batch: Batch, context: DrawingContext, texture: Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper) {
  const multiplying = context.getClone();
  multiplying.setBlendMode(Phaser.BlendModes.MULTIPLY);
  multiplying.use();
  batch.batchQuad(multiplying, texture, quad, uvs, tints, options);
  multiplying.release();
}

/** Hands the marks from `from` up to `to` to Phaser's batch of quads, which draws many textures in one call. */
export function drawWithWebGl(context: DrawingContext, marks: readonly Mark[], from: number, to: number): void {
  const batch = context.renderer.renderNodes.getNode('BatchHandlerQuad') as Batch;
  for (let index = from; index < to; index++) {
    const mark = marks[index] as Mark;
    const texture = mark.frame.source.glTexture;
    if (!texture) continue;
    setShape(mark);
    setColours(mark);
    if (mark.blend === 'multiply') multiply(batch, context, texture);
    else batch.batchQuad(context, texture, quad, uvs, tints, options);
  }
}
