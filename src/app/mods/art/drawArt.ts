/** The bake's work, done in the page for a pack's drawings. */
import { contentError } from '../../../content/index.ts';
import { type Drawing, includedIn, loadDrawing } from '../../../packs/art/drawing.ts';
import { type DrawingPlan, planOf } from '../../../packs/art/plan.ts';
import { LIMITS } from '../../../packs/limits.ts';
import { type ArtFrame, type ArtManifest, COMMON_PACK, type Sheet } from '../../../platform/art.ts';
import { messageOf } from '../../../rules/errors.ts';
import type { Point } from '../../../rules/geometry.ts';
import { borrowDrawings } from './borrow.ts';
import { blank, miniatureOf, pngOf, type Raster, rasterise, silhouetteOf, trimmed } from './canvas.ts';
import { type DrawnArt, regionOfDrawing } from './drawnArt.ts';
import { pagesOf, type Sprite } from './pages.ts';

const MINIATURE_DENSITY = 2;

function sizeOf({ canvas }: Raster, density: number): ArtFrame {
  return { width: canvas.width / density, height: canvas.height / density, scale: 1 / density };
}

class ArtBuilder {
  readonly art: DrawnArt = { frames: {}, rigs: {}, layers: {}, packs: {}, files: {} };
  private readonly sprites = new Map<string, Sprite[]>();

  async draw(drawing: Drawing): Promise<void> {
    const { name } = drawing;
    const plan = planOf(name, drawing);
    if (plan.joints.length > 0) return this.drawRig(drawing, plan);
    const { folder, box, density, isPicture, isFrame, scroll } = plan;
    const raster = await rasterise(drawing, box, density);
    const region = regionOfDrawing(name);
    if (folder === 'backdrop') {
      const { width, height } = raster.canvas;
      const file = await this.addPicture(name, raster);
      this.art.layers[name] = { ...sizeOf(raster, density), scroll };
      this.addSheet(region ?? COMMON_PACK, { file, cuts: { [name]: [0, 0, width, height, 0, 0] } });
      return;
    }
    if (isPicture) await this.addPicture(name, raster);
    if (isFrame) this.addSprite(region ?? COMMON_PACK, name, raster, density);
    if (folder === 'cards')
      this.addSprite(COMMON_PACK, name.replace('cards', 'miniatures'), miniatureOf(raster), MINIATURE_DENSITY);
  }

  /** `folder` keeps its pages' names apart from all others. */
  async layOut(folder: string): Promise<void> {
    for (const [pack, sprites] of this.sprites) {
      for (const [index, { canvas, cuts }] of pagesOf(sprites).entries()) {
        const file = `${folder}/${pack}-${index}`;
        this.art.files[file] = await pngOf(canvas);
        this.addSheet(pack, { file, cuts });
      }
    }
  }

  private async drawRig(drawing: Drawing, { actor, box, density, joints }: DrawingPlan): Promise<void> {
    const whole = blank(box.width, box.height);
    const parts = [];
    let height = 1;
    for (const { name, parent, pivot, solid } of joints) {
      const others = joints.flatMap((joint) => (joint.name === name ? [] : joint.name));
      const part = trimmed(await rasterise(drawing, box, density, others));
      if (!part) throw new Error(`the part "${name}" draws nothing inside the viewBox`);
      const frame = `${drawing.name}/${name}`;
      const silhouette = solid ? `${frame}_silhouette` : null;
      this.addSprite(drawing.name, frame, part, density, pivot);
      if (silhouette) this.addSprite(drawing.name, silhouette, silhouetteOf(part, density), density, pivot);
      if (solid || name === 'body') height = Math.max(height, -part.y / density);
      whole.drawImage(part.canvas, part.x - box.x, part.y - box.y);
      parts.push({ name, frame, silhouette, parent, pivot });
    }
    this.art.rigs[actor ?? drawing.name] = { height, parts };
    // A hero's layers keep their margins, so that they line up when stacked.
    const portrait = { ...box, canvas: whole.canvas };
    await this.addPicture(actor ? `portraits/${actor}` : drawing.name, (actor && trimmed(portrait)) || portrait);
  }

  /** It goes by the name of the baked file whose place it takes. */
  private async addPicture(name: string, { canvas }: Raster): Promise<string> {
    const file = `${name}.webp`;
    this.art.files[file] = await pngOf(canvas);
    return file;
  }

  private addSprite(pack: string, name: string, raster: Raster, density: number, pivot: Point = { x: 0, y: 0 }): void {
    this.art.frames[name] = sizeOf(raster, density);
    const sprite = { ...raster, name, pivot: { x: pivot.x * density, y: pivot.y * density } };
    this.sprites.set(pack, [...(this.sprites.get(pack) ?? []), sprite]);
  }

  private addSheet(pack: string, sheet: Sheet): void {
    this.art.packs[pack] = [...(this.art.packs[pack] ?? []), sheet];
  }
}

/** Draws SVG that a reader of packs has passed. `own` is the game's art. Rejects with a `ContentError`. */
export async function drawArt(folder: string, drawings: Record<string, string>, own: ArtManifest): Promise<DrawnArt> {
  const included = Object.values(drawings).flatMap(includedIn);
  const borrowed = await borrowDrawings(own, new Set(included.filter((name) => !Object.hasOwn(drawings, name))));
  const sources = new Map([...borrowed, ...Object.entries(drawings)]);
  const deadline = performance.now() + LIMITS.seconds.drawing * 1000;
  const builder = new ArtBuilder();
  for (const name of Object.keys(drawings)) {
    try {
      if (performance.now() > deadline)
        throw new Error(`the drawings took longer than the limit of ${LIMITS.seconds.drawing} s`);
      await builder.draw(loadDrawing(name, sources));
    } catch (error) {
      throw contentError(`art/${name}.svg`, 'whole drawing', messageOf(error));
    }
  }
  await builder.layOut(folder);
  return builder.art;
}
