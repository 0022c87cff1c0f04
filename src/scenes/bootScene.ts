import Phaser from 'phaser';
import { ART_URL, type ArtManifest, ATLAS_URL, MANIFEST_URL, pictureUrl } from '../platform/art.ts';
import { ATLAS } from './paint/imagePaper.ts';

const MANIFEST = 'manifest';
/** A file's size is not known until it starts to arrive, and an atlas page is about this many backdrop layers. */
const PAGE_WEIGHT = 40;

/** Is told how much has come, from 0 to 1. */
export type Progress = (share: number) => void;

/** Loads the atlas, the manifest and the backdrop layers that the manifest lists. */
export class BootScene extends Phaser.Scene {
  constructor(
    private readonly loaded: (art: ArtManifest) => void,
    private readonly failed: (error: Error) => void,
    private readonly progressed: Progress,
  ) {
    super('boot');
  }

  preload(): void {
    this.watchProgress();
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
    this.progressed(1);
    this.loaded(this.manifest());
    this.scene.stop();
  }

  /** By the byte, once the two lists have come and so every picture is known. */
  private watchProgress(): void {
    const { ADD, FILE_PROGRESS } = Phaser.Loader.Events;
    const pictures: Phaser.Loader.File[] = [];
    const weightOf = ({ multiFile }: Phaser.Loader.File): number => (multiFile ? PAGE_WEIGHT : 1);
    const sum = (of: typeof weightOf): number => pictures.reduce((total, file) => total + of(file), 0);
    this.load.on(ADD, (_key: string, type: string, _loader: unknown, file: Phaser.Loader.File) => {
      if (type === 'image') pictures.push(file);
    });
    this.load.on(FILE_PROGRESS, () => {
      if (!this.manifest() || !pictures.some(({ multiFile }) => multiFile)) return;
      this.progressed(sum((file) => weightOf(file) * Math.max(0, file.percentComplete)) / sum(weightOf));
    });
  }

  private manifest(): ArtManifest {
    return this.cache.json.get(MANIFEST);
  }
}
