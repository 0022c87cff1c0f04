import Phaser from 'phaser';
import type { Playback } from '../app/replays/playback.ts';
import { Governor, type Quality } from '../app/view/governor.ts';
import { actNumbered } from '../content/index.ts';
import { type ArtManifest, MANIFEST_URL } from '../platform/art.ts';
import { knowBundles } from '../platform/artFiles.ts';
import { downloadJson, type Wait } from '../platform/downloads.ts';
import type { LiveLanguage } from '../platform/language.ts';
import { Cover, paintVista } from './cover.ts';
import { Director } from './director.ts';
import { Easel } from './easel.ts';
import { fitCanvas, render, startEngine, watchContext } from './engine.ts';
import { ArtLoader } from './loading/artLoader.ts';
import { forgetDyes } from './paint/dyes.ts';
import type { SceneContext } from './paint/picture.ts';

type Setup = Omit<SceneContext, 'art' | 'quality'> & {
  language: LiveLanguage;
  playback: Playback;
  quality: Quality | null;
  /** Adds the packs' drawings. */
  dress?: ((art: ArtManifest) => Promise<void>) | undefined;
};

/** Told how the loading of art is going. */
interface LoadingListener {
  /** From 0 to 1, until the first picture. */
  progressed(share: number): void;
  /** `quiet` is whether the player can go on meanwhile. */
  waits(wait: Wait | 'lost', quiet: boolean): void;
}

/**
 * Draws one picture for each of the game's frames, and holds the game while its place's art is on the way or the
 * graphics context is lost.
 * Returns what loads the first picture: the title's vista, or all of the place that the game is by then in.
 */
export async function startScenes(
  given: Setup,
  parent: HTMLElement,
  listener: LoadingListener,
): Promise<(fonts: Promise<void>) => Promise<void>> {
  const { game, playback, quality } = given;
  const governor = new Governor(quality);
  const pixelRatio = (): number => Math.min(window.devicePixelRatio, governor.grade.pixelRatio);
  const failed = (): void => listener.waits('failing', true);
  const [phaser, art] = await Promise.all([
    startEngine(parent, game.viewport, pixelRatio()),
    downloadJson<ArtManifest>(MANIFEST_URL, failed),
  ]);
  knowBundles(art.bundles ?? {});
  await given.dress?.(art);
  const loader = new ArtLoader(phaser, art);
  const context: SceneContext = { ...given, art, quality: governor.grade.quality };
  const easel = new Easel(phaser, loader.textures, given.comfort);
  const director = new Director(phaser, context, loader, playback);
  let hasBegun = false;
  let isLost = false;

  function holdWhileUnseen(): void {
    const { clock, screen } = playback.shown;
    const wait = isLost ? 'lost' : loader.wait;
    clock.isHeld = wait !== 'ready' && screen !== 'title';
    listener.waits(wait === 'ready' && loader.textures.isLoading ? 'loading' : wait, !(hasBegun && clock.isHeld));
  }
  function paint(): void {
    fitCanvas(phaser, game.viewport, pixelRatio());
    easel.paint(director.scenes, game.viewport.scale);
    render(phaser);
  }
  const forgetGlyphs = (): void => easel.forgetGlyphs();
  const forgetKept = (): void => easel.forgetKept();

  given.language.onSwitch(forgetKept);
  given.language.onSwitch(forgetGlyphs);
  loader.changes.listen(holdWhileUnseen);
  playback.changes.listen(holdWhileUnseen);
  // Korean arrives a slice at a time, when first drawn: so what was drawn without it is drawn again.
  // Each face is asked, since WebKit never fires `loadingdone`.
  for (const face of document.fonts) face.loaded.then(forgetGlyphs, () => {});
  // No bitmap is kept beside a texture, so the sheets are loaded again. What was drawn on canvases may have gone too.
  watchContext(phaser, (isNowLost) => {
    isLost = isNowLost;
    if (isLost) playback.pause();
    else if (phaser.renderer.type === Phaser.WEBGL) loader.forget();
    forgetGlyphs();
    forgetDyes();
    holdWhileUnseen();
  });
  game.frames.listen(() => {
    hasBegun = true;
    if (isLost || !director.direct()) return holdWhileUnseen();
    governor.watch(game.clock.frameMs, window.devicePixelRatio);
    if (context.quality !== governor.grade.quality) forgetKept();
    context.quality = governor.grade.quality;
    paint();
  });

  return async (fonts) => {
    const { place } = game.world;
    if (!place) {
      director.cover = new Cover(await paintVista(art, actNumbered(game.content, 1).regions[0], failed), phaser.canvas);
      return listener.progressed(1);
    }
    const loading = loader.load(game, listener.progressed);
    await fonts;
    // A first picture is dear, in shaders, glyphs and scenery. One is painted unseen while its art is on the way.
    game.viewport.follow(game.world, place.camera, 0);
    paint();
    await loading;
  };
}
