import Phaser from 'phaser';
import type { Viewport } from '../app/view/viewport.ts';
import { INK } from './paint/colours.ts';
import { hasGraphicsCard } from './paint/gpu.ts';

/** Canvas pixels to a logical pixel. Below this, outlines shimmer without mipmaps; above it, mipmaps only blur them. */
const MIPMAPS_BELOW_DENSITY = 1.2;

function canvasSizeFor({ size, scale }: Viewport, ratio: number): { width: number; height: number } {
  return {
    width: Math.max(1, Math.round(size.w * scale * ratio)),
    height: Math.max(1, Math.round(size.h * scale * ratio)),
  };
}

/** Starts Phaser with no loop of its own: it draws at each `render`. */
export async function startEngine(parent: HTMLElement, viewport: Viewport, ratio: number): Promise<Phaser.Game> {
  const mipmapFilter = viewport.scale * ratio < MIPMAPS_BELOW_DENSITY ? 'LINEAR_MIPMAP_NEAREST' : '';
  const phaser = await new Promise<Phaser.Game>((postBoot) => {
    new Phaser.Game({
      type: hasGraphicsCard() ? Phaser.AUTO : Phaser.CANVAS,
      parent,
      ...canvasSizeFor(viewport, ratio),
      backgroundColor: INK,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
      // A picture goes back and forth between a dozen textures, so one to a batch would be hundreds of draw calls.
      render: { antialiasGL: false, mipmapFilter, autoMobileTextures: false },
      callbacks: { postBoot },
    });
  });
  phaser.loop.sleep();
  Object.assign(phaser.canvas.style, { display: 'block', width: '100%', height: '100%' });
  return phaser;
}

/** The half of Phaser's step that draws. The other half has nothing to move, and measures the page twice a second. */
export function render({ renderer, scene }: Phaser.Game): void {
  renderer.preRender();
  scene.render(renderer);
  renderer.postRender();
}

export function fitCanvas(phaser: Phaser.Game, viewport: Viewport, ratio: number): void {
  const { width, height } = canvasSizeFor(viewport, ratio);
  if (width === phaser.scale.width && height === phaser.scale.height) return;
  phaser.scale.resize(width, height);
}

/** A browser takes the context away when the graphics card is reset or short of memory. Phaser has heard first. */
export function watchContext({ canvas }: Phaser.Game, changed: (isLost: boolean) => void): void {
  for (const kind of ['webglcontext', 'context']) {
    canvas.addEventListener(`${kind}lost`, () => changed(true));
    canvas.addEventListener(`${kind}restored`, () => changed(false));
  }
}
