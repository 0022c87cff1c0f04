import Phaser from 'phaser';
import { Governor, type Quality } from '../app/governor.ts';
import type { Theatre } from '../app/replays/theatre.ts';
import type { Viewport } from '../app/viewport.ts';
import { nth } from '../content/index.ts';
import { type ArtManifest, MANIFEST_URL } from '../platform/art.ts';
import { download, type Wait } from '../platform/downloads.ts';
import { Cover, paintVista } from './cover.ts';
import { Director } from './director.ts';
import { Supply } from './loading/supply.ts';
import { INK } from './paint/colours.ts';
import { hasGraphicsCard } from './paint/gpu.ts';
import type { Stage } from './paint/picture.ts';
import type { Backstage } from './paintedScene.ts';

/** Canvas pixels to a logical pixel. Below this, outlines shimmer without mipmaps; above it, mipmaps only blur them. */
const MIPMAPS_BELOW_DENSITY = 1.2;

function boot(parent: HTMLElement, density: number): Promise<Phaser.Game> {
  const mipmapFilter = density < MIPMAPS_BELOW_DENSITY ? 'LINEAR_MIPMAP_NEAREST' : '';
  return new Promise((resolve) => {
    new Phaser.Game({
      type: hasGraphicsCard() ? Phaser.AUTO : Phaser.CANVAS,
      parent,
      backgroundColor: INK,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
      render: { antialiasGL: false, mipmapFilter },
      callbacks: { postBoot: resolve },
    });
  });
}

function fitCanvas(phaser: Phaser.Game, { size, scale }: Viewport, ratio: number): void {
  const width = Math.max(1, Math.round(size.w * scale * ratio));
  const height = Math.max(1, Math.round(size.h * scale * ratio));
  if (width === phaser.scale.width && height === phaser.scale.height) return;
  phaser.scale.resize(width, height);
}

type Setup = Omit<Stage, 'art' | 'quality'> & { theatre: Theatre; quality: Quality | null };

/** Who is told of the art's coming. */
interface Watcher {
  /** From 0 to 1, until the first picture. */
  progressed(share: number): void;
  /** `quiet` is whether the player can go on meanwhile. */
  waits(wait: Wait, quiet: boolean): void;
}

/**
 * Draws one picture for each of the game's frames, and holds the game while its place's art is on the way.
 * Returns what loads the first picture: the title's vista, or all of the place that the game is by then in.
 */
export async function startScenes(given: Setup, parent: HTMLElement, watcher: Watcher): Promise<() => Promise<void>> {
  const { game, theatre, quality } = given;
  const governor = new Governor(quality);
  const pixelRatio = (): number => Math.min(window.devicePixelRatio, governor.grade.pixelRatio);
  const failed = (): void => watcher.waits('failing', true);
  const [phaser, art] = await Promise.all([
    boot(parent, game.viewport.scale * pixelRatio()),
    download<ArtManifest>(MANIFEST_URL, { read: async (file) => JSON.parse(await file.text()), failed }),
  ]);
  const supply = new Supply(phaser, art);
  const stage: Backstage = { ...given, art, library: supply.library, quality: governor.grade.quality };
  phaser.loop.sleep();
  // Phaser's own test for these blend modes may not have finished, and it then draws them as normal ones.
  if (phaser.renderer instanceof Phaser.Renderer.Canvas.CanvasRenderer) {
    phaser.renderer.blendModes[Phaser.BlendModes.MULTIPLY] = 'multiply';
    phaser.renderer.blendModes[Phaser.BlendModes.SATURATION] = 'saturation';
  }
  Object.assign(phaser.canvas.style, { display: 'block', width: '100%', height: '100%' });
  const director = new Director(phaser, stage, supply, theatre);
  let hasBegun = false;

  function holdForArt(): void {
    const { clock, screen } = theatre.shown;
    clock.isHeld = supply.wait !== 'ready' && screen !== 'title';
    watcher.waits(supply.wait, !(hasBegun && clock.isHeld));
  }
  supply.changes.listen(holdForArt);
  game.frames.listen(() => {
    hasBegun = true;
    if (!director.direct()) return holdForArt();
    governor.watch(game.clock.frameMs, window.devicePixelRatio);
    stage.quality = governor.grade.quality;
    fitCanvas(phaser, game.viewport, pixelRatio());
    phaser.step(game.nowMs, game.clock.frameMs);
  });

  return async () => {
    if (game.screen !== 'title') return supply.load(game, watcher.progressed);
    director.cover = new Cover(await paintVista(art, nth(game.content.acts, 1).region, failed), phaser.canvas);
    watcher.progressed(1);
  };
}
