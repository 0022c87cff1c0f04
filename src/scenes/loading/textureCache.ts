import Phaser from 'phaser';
import {
  type ArtFrame,
  type ArtManifest,
  addRigPack,
  artUrl,
  type RigPack,
  type Sheet,
  STAND_IN,
} from '../../platform/art.ts';
import { downloadArt } from '../../platform/artFiles.ts';
import { jsonOf, prefetch, type Wait } from '../../platform/downloads.ts';

/** A pack that is loaded, or on its way. */
interface PackLoad {
  calledOff: AbortController;
  wait: Wait;
  bitmaps: Map<Sheet, ImageBitmap>;
}

/** Its frame is there while its sheet is loaded. A part of a rig has a size of 0 until it has been. */
interface Drawing extends ArtFrame {
  pack: string;
  frame: Phaser.Textures.Frame | null;
}

interface Watcher {
  /** A sheet has come, or has failed to. */
  changed(): void;
  /** Something was to be drawn from a pack that has not been asked for. */
  missed(pack: string): void;
}

/** The baked art that is in memory as textures. Sheets are decoded off the main thread. */
export class TextureCache {
  private readonly loads = new Map<string, PackLoad>();
  private readonly drawings = new Map<string, Drawing>();

  constructor(
    private readonly phaser: Phaser.Game,
    private readonly art: ArtManifest,
    private readonly watcher: Watcher,
  ) {
    for (const [pack, sheets] of Object.entries(art.packs)) {
      for (const name of sheets.flatMap(({ cuts }) => Object.keys(cuts))) this.list(name, pack);
    }
    for (const { frame, silhouette } of Object.values(art.rigs).flatMap(({ parts }) => parts)) {
      for (const name of silhouette ? [frame, silhouette] : [frame]) this.list(name, frame.replace(/\/[^/]*$/, ''));
    }
  }

  /** Whether any pack is on its way, and has not yet failed. */
  get isLoading(): boolean {
    return [...this.loads.values()].some(({ wait }) => wait === 'loading');
  }

  drawing(name: string): Drawing {
    const drawing = this.drawings.get(name) ?? this.drawings.get(STAND_IN);
    if (!drawing) throw new Error(`There is no drawing "${name}" in the baked art`);
    return drawing;
  }

  /** A drawing that is not loaded is left out of this picture, and sent for. */
  miss({ pack }: Drawing): null {
    if (!this.loads.has(pack)) this.watcher.missed(pack);
    return null;
  }

  /** Begins to load what is missing of these packs. */
  load(packs: Iterable<string>): void {
    for (const pack of packs) if (!this.loads.has(pack)) void this.startLoading(pack);
  }

  keepOnly(packs: ReadonlySet<string>): void {
    for (const [pack, load] of this.loads) if (!packs.has(pack)) this.free(pack, load);
  }

  prefetch(regions: readonly string[]): void {
    for (const { file } of regions.flatMap((region) => this.sheetsOf(region))) prefetch(artUrl(file));
  }

  waitFor(packs: readonly string[]): Wait {
    const waits = packs.map((pack) => this.loads.get(pack)?.wait ?? 'loading');
    return waits.includes('failing') ? 'failing' : waits.includes('loading') ? 'loading' : 'ready';
  }

  /** How much of these packs has come, from 0 to 1. */
  shareOf(packs: readonly string[]): number {
    const come = packs.reduce((sum, pack) => sum + (this.loads.get(pack)?.bitmaps.size ?? 0), 0);
    return come / packs.reduce((sum, pack) => sum + (this.art.packs[pack]?.length ?? 1), 0);
  }

  private list(name: string, pack: string): Drawing {
    const { width = 0, height = 0, scale = 0 } = this.art.frames[name] ?? this.art.layers[name] ?? {};
    const drawing = { width, height, scale, pack, frame: null };
    this.drawings.set(name, drawing);
    return drawing;
  }

  private sheetsOf(pack: string): Sheet[] {
    const sheets = this.art.packs[pack];
    if (!sheets) throw new Error(`There is no region "${pack}" in the baked art`);
    return sheets;
  }

  /** Throws at once for a pack that was never baked. */
  private startLoading(pack: string): Promise<void> {
    const rigFile = this.art.packs[pack] ? undefined : this.art.rigFiles[pack];
    const sheets = rigFile ? null : this.sheetsOf(pack);
    const load: PackLoad = { calledOff: new AbortController(), wait: 'loading', bitmaps: new Map() };
    this.loads.set(pack, load);
    return this.fill(pack, load, sheets ?? this.fetchRig(pack, rigFile ?? '', load));
  }

  private async fetchRig(pack: string, file: string, load: PackLoad): Promise<Sheet[]> {
    const rigPack = await this.fetch<RigPack>(file, load, jsonOf);
    if (!rigPack) return [];
    addRigPack(this.art, pack, rigPack);
    return rigPack.sheets;
  }

  private async fill(pack: string, load: PackLoad, listed: Sheet[] | Promise<Sheet[]>): Promise<void> {
    // WebGL takes a bitmap as it is, so it must already be upside down.
    const imageOrientation = this.phaser.renderer.type === Phaser.WEBGL ? 'flipY' : undefined;
    const decode = (blob: Blob) => createImageBitmap(blob, { imageOrientation, premultiplyAlpha: 'premultiply' });
    const sheets = await listed;
    const add = async (sheet: Sheet): Promise<void> => {
      const bitmap = await this.fetch(sheet.file, load, decode);
      if (!bitmap || load.calledOff.signal.aborted) return bitmap?.close();
      this.cutUp(pack, sheet, bitmap);
      load.bitmaps.set(sheet, bitmap);
      if (load.bitmaps.size === sheets.length) load.wait = 'ready';
      this.watcher.changed();
    };
    await Promise.all(sheets.map(add));
  }

  /** Null if the pack is called off first. */
  private fetch<Value>(file: string, load: PackLoad, read: (blob: Blob) => Promise<Value>): Promise<Value | null> {
    const failed = (): void => {
      load.wait = 'failing';
      this.watcher.changed();
    };
    return downloadArt(file, { read, failed, signal: load.calledOff.signal }).catch(() => null);
  }

  private cutUp(pack: string, { file, cuts }: Sheet, bitmap: ImageBitmap): void {
    // Phaser takes any image source, though its types name only elements.
    const texture = this.phaser.textures.addImage(file, bitmap as unknown as HTMLImageElement);
    for (const [name, [x, y, w, h, originX, originY]] of Object.entries(cuts)) {
      const frame = texture?.add(name, 0, x, y, w, h);
      if (!frame) throw new Error(`Could not make a texture for "${name}"`);
      this.list(name, pack).frame = Object.assign(frame, { pivotX: originX / w, pivotY: originY / h });
    }
    // The graphics card has its own copy, and a second would double the memory.
    const uploaded = texture?.source[0]?.glTexture;
    if (!uploaded) return;
    uploaded.pixels = null;
    bitmap.close();
  }

  private free(pack: string, { calledOff, bitmaps }: PackLoad): void {
    this.loads.delete(pack);
    calledOff.abort();
    for (const [{ file, cuts }, bitmap] of bitmaps) {
      for (const name of Object.keys(cuts)) this.drawing(name).frame = null;
      this.phaser.textures.remove(file);
      bitmap.close();
    }
  }
}
