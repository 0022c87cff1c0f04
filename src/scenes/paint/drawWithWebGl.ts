import Phaser from 'phaser';
import { grey, multiplyColours } from './colours.ts';
import type { Quad } from './quad.ts';

type DrawingContext = Phaser.Renderer.WebGL.DrawingContext;
type Batch = Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;

const CORNERS = 4;
/** The batch wants the top left, bottom left, top right and bottom right, and `shades` has the middle two swapped. */
const SHADE_ORDER = [0, 2, 1, 3] as const;

// What the batch reads of each quad, made once so that a frame leaves no garbage.
const corners = new Float32Array(2 * CORNERS);
const tints = new Uint32Array(2 * CORNERS);
const uvs = { u0: 0, v0: 0, u1: 1, v1: 1 };
const options = { multiTexturing: true, smoothPixelArt: false };

function setCorner(corner: number, quad: Quad, across: number, down: number): void {
  corners[2 * corner] = quad.x + across * quad.acrossX + down * quad.downX;
  corners[2 * corner + 1] = quad.y + across * quad.acrossY + down * quad.downY;
}

function setShape(quad: Quad): void {
  const { left, top, right, bottom } = quad;
  const { u0, v0, u1, v1 } = quad.frame;
  setCorner(0, quad, left, top);
  setCorner(1, quad, left, bottom);
  setCorner(2, quad, right, bottom);
  setCorner(3, quad, right, top);
  uvs.u0 = u0 + (u1 - u0) * left;
  uvs.u1 = u0 + (u1 - u0) * right;
  uvs.v0 = v0 + (v1 - v0) * top;
  uvs.v1 = v0 + (v1 - v0) * bottom;
}

/** Each corner has its colour under its alpha, and then a second colour, unused here, under the tint's mode. */
function setColours({ alpha, tint, flash, shades }: Quad): void {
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
  batch.batchQuad(multiplying, texture, corners, uvs, tints, options);
  multiplying.release();
}

/** Hands the quads from `from` up to `to` to Phaser's batch of quads, which draws many textures in one call. */
export function drawWithWebGl(context: DrawingContext, quads: readonly Quad[], from: number, to: number): void {
  const batch = context.renderer.renderNodes.getNode('BatchHandlerQuad') as Batch;
  for (let index = from; index < to; index++) {
    const quad = quads[index] as Quad;
    const texture = quad.frame.source.glTexture;
    if (!texture) continue;
    setShape(quad);
    setColours(quad);
    if (quad.blend === 'multiply') multiply(batch, context, texture);
    else batch.batchQuad(context, texture, corners, uvs, tints, options);
  }
}
