import Phaser from 'phaser';
import { ART_URL, type ArtFrame, type ArtManifest, type Sheet } from '../../platform/art.ts';
import { download, prefetch, type Wait } from '../../platform/downloads.ts';

interface Loan {
  calledOff: AbortController;
  wait: Wait;
  bitmap?: ImageBitmap;
}

/** Its frame is there while its sheet is loaded. */
interface Drawing extends ArtFrame {
  frame: Phaser.Textures.Frame | null;
}

/** The baked art that is in memory as textures. Sheets are decoded off the main thread. */
export class TextureCache {
  private readonly loans = new Map<Sheet, Loan>();
  private readonly drawings = new Map<string, Drawing>();
  private readonly overlooked = new Set<string>();

  constructor(
    private readonly phaser: Phaser.Game,
    private readonly art: ArtManifest,
    /** Told when a sheet has come, or has failed to. */
    private readonly changed: () => void,
  ) {
    for (const [name, { width, height, scale }] of Object.entries({ ...art.frames, ...art.layers })) {
      this.drawings.set(name, { width, height, scale, frame: null });
    }
  }

  drawing(name: string): Drawing {
    const drawing = this.drawings.get(name);
    if (!drawing) throw new Error(`There is no drawing "${name}" in the baked art`);
    return drawing;
  }

  /** A drawing that the place's needs overlooked is a fault, but one that is not worth the run. */
  reportOverlooked(name: string): null {
    if (!this.overlooked.has(name)) console.warn(`The drawing "${name}" is not in the art loaded for this place`);
    this.overlooked.add(name);
    return null;
  }

  /** Begins to load what is missing of these packs, and frees all others. */
  keepOnly(packs: readonly string[]): void {
    const sheets = this.sheetsOf(packs);
    for (const [sheet, loan] of this.loans) if (!sheets.includes(sheet)) this.free(sheet, loan);
    for (const sheet of sheets) if (!this.loans.has(sheet)) this.load(sheet);
  }

  prefetch(packs: readonly string[]): void {
    for (const { file } of this.sheetsOf(packs)) prefetch(ART_URL + file);
  }

  waitFor(packs: readonly string[]): Wait {
    const waits = this.sheetsOf(packs).map((sheet) => this.loans.get(sheet)?.wait ?? 'loading');
    return waits.includes('failing') ? 'failing' : waits.includes('loading') ? 'loading' : 'ready';
  }

  /** How much of these packs has come, from 0 to 1. */
  shareOf(packs: readonly string[]): number {
    const sheets = this.sheetsOf(packs);
    return sheets.filter((sheet) => this.loans.get(sheet)?.bitmap).length / sheets.length;
  }

  private sheetsOf(packs: readonly string[]): Sheet[] {
    return packs.flatMap((pack) => {
      const sheets = this.art.packs[pack];
      if (!sheets) throw new Error(`There is no region "${pack}" in the baked art`);
      return sheets;
    });
  }

  private async load(sheet: Sheet): Promise<void> {
    const loan: Loan = { calledOff: new AbortController(), wait: 'loading' };
    const { signal } = loan.calledOff;
    this.loans.set(sheet, loan);
    // WebGL takes a bitmap as it is, so it must already be upside down.
    const imageOrientation = this.phaser.renderer.type === Phaser.WEBGL ? 'flipY' : undefined;
    const bitmap = await download(ART_URL + sheet.file, {
      read: (file) => createImageBitmap(file, { imageOrientation, premultiplyAlpha: 'premultiply' }),
      failed: () => {
        loan.wait = 'failing';
        this.changed();
      },
      signal,
    }).catch(() => null);
    if (!bitmap || signal.aborted) return bitmap?.close();
    this.cutUp(sheet, bitmap);
    Object.assign(loan, { bitmap, wait: 'ready' });
    this.changed();
  }

  private cutUp({ file, cuts }: Sheet, bitmap: ImageBitmap): void {
    // Phaser takes any image source, though its types name only elements.
    const texture = this.phaser.textures.addImage(file, bitmap as unknown as HTMLImageElement);
    for (const [name, [x, y, w, h, originX, originY]] of Object.entries(cuts)) {
      const frame = texture?.add(name, 0, x, y, w, h);
      if (!frame) throw new Error(`Could not make a texture for "${name}"`);
      this.drawing(name).frame = Object.assign(frame, { pivotX: originX / w, pivotY: originY / h });
    }
  }

  private free(sheet: Sheet, { calledOff, bitmap }: Loan): void {
    this.loans.delete(sheet);
    calledOff.abort();
    if (!bitmap) return;
    for (const name of Object.keys(sheet.cuts)) this.drawing(name).frame = null;
    this.phaser.textures.remove(sheet.file);
    bitmap.close();
  }
}
