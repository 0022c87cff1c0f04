import Phaser from 'phaser';
import { ART_URL, type ArtManifest, ATLAS_URL, MANIFEST_URL, pictureUrl } from '../platform/art.ts';
import { ATLAS } from './paint/imagePaper.ts';

const MANIFEST = 'manifest';

/** Loads the atlas, the manifest and the backdrop layers that the manifest lists. */
export class BootScene extends Phaser.Scene {
  constructor(
    private readonly loaded: (art: ArtManifest) => void,
    private readonly failed: (error: Error) => void,
  ) {
    super('boot');
  }

  preload(): void {
    this.load.on(Phaser.Loader.Events.FILE_LOAD_ERROR, ({ src }: Phaser.Loader.File) => {
      this.failed(new Error(`Could not load the art at ${src}`));
    });
    this.load.once(`${Phaser.Loader.Events.FILE_KEY_COMPLETE}json-${MANIFEST}`, () => {
      for (const name of Object.keys(this.manifest().layers)) this.load.image(name, pictureUrl(name));
    });
    this.load.json(MANIFEST, MANIFEST_URL);
    this.load.multiatlas(ATLAS, ATLAS_URL, ART_URL);
  }

  create(): void {
    this.loaded(this.manifest());
    this.scene.stop();
  }

  private manifest(): ArtManifest {
    return this.cache.json.get(MANIFEST);
  }
}
