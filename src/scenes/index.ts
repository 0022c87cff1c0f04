import Phaser from 'phaser';
import { Governor, type Quality } from '../app/governor.ts';
import type { Viewport } from '../app/viewport.ts';
import type { ArtManifest } from '../platform/art.ts';
import { BootScene, type Progress } from './bootScene.ts';
import { Director } from './director.ts';
import { DuelScene } from './duelScene.ts';
import { HudScene } from './hudScene.ts';
import { INK } from './paint/colours.ts';
import { hasGraphicsCard } from './paint/gpu.ts';
import type { Stage } from './paint/picture.ts';
import { PlayScene } from './playScene.ts';

/** Canvas pixels to a logical pixel. Below this, outlines shimmer without mipmaps; above it, mipmaps only blur them. */
const MIPMAPS_BELOW_DENSITY = 1.2;

function boot(
  parent: HTMLElement,
  density: number,
  progressed: Progress,
): Promise<{ phaser: Phaser.Game; art: ArtManifest }> {
  const mipmapFilter = density < MIPMAPS_BELOW_DENSITY ? 'LINEAR_MIPMAP_NEAREST' : '';
  return new Promise((resolve, reject) => {
    const phaser: Phaser.Game = new Phaser.Game({
      type: hasGraphicsCard() ? Phaser.AUTO : Phaser.CANVAS,
      parent,
      backgroundColor: INK,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
      render: { antialiasGL: false, mipmapFilter },
      scene: new BootScene((art) => resolve({ phaser, art }), reject, progressed),
    });
  });
}

function fitCanvas(phaser: Phaser.Game, { size, scale }: Viewport, ratio: number): void {
  const width = Math.max(1, Math.round(size.w * scale * ratio));
  const height = Math.max(1, Math.round(size.h * scale * ratio));
  if (width === phaser.scale.width && height === phaser.scale.height) return;
  phaser.scale.resize(width, height);
}

type Setup = Omit<Stage, 'art' | 'quality'> & { quality: Quality | null };

/** Loads the art, and from then on draws one picture for each of the game's frames. */
export async function startScenes(given: Setup, parent: HTMLElement, progressed: Progress): Promise<void> {
  const { game, quality } = given;
  const governor = new Governor(quality);
  const pixelRatio = (): number => Math.min(window.devicePixelRatio, governor.grade.pixelRatio);
  const { phaser, art } = await boot(parent, game.viewport.scale * pixelRatio(), progressed);
  const stage: Stage = { ...given, art, quality: governor.grade.quality };
  phaser.loop.sleep();
  // Phaser's own test for these blend modes may not have finished, and it then draws them as normal ones.
  if (phaser.renderer instanceof Phaser.Renderer.Canvas.CanvasRenderer) {
    phaser.renderer.blendModes[Phaser.BlendModes.MULTIPLY] = 'multiply';
    phaser.renderer.blendModes[Phaser.BlendModes.SATURATION] = 'saturation';
  }
  Object.assign(phaser.canvas.style, { display: 'block', width: '100%', height: '100%' });
  phaser.scene.add('play', new PlayScene(stage), true);
  phaser.scene.add('duel', new DuelScene(stage), true);
  phaser.scene.add('hud', new HudScene(stage), true);
  const director = new Director(phaser, stage);
  game.frames.listen(() => {
    governor.watch(game.clock.frameMs, window.devicePixelRatio);
    stage.quality = governor.grade.quality;
    director.direct();
    fitCanvas(phaser, game.viewport, pixelRatio());
    phaser.step(game.nowMs, game.clock.frameMs);
  });
}
