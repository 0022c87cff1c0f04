import type Phaser from 'phaser';
import { type ArtManifest, pictureUrl } from '../platform/art.ts';
import { download } from '../platform/downloads.ts';
import { VIEW } from '../rules/units.ts';
import { render } from './engine.ts';
import { blankCanvas } from './paint/canvas.ts';
import { layerOf } from './scenery/backdrop.ts';

const DISSOLVE = { duration: 650, easing: 'ease-in-out' };
const ZOOM = 1.06;
const VISTA = { layers: ['sky', 'peaks', 'halls'], density: 1.5 };

/** A still picture that lies over the canvas until the next place can be drawn, and then melts into it. */
export class Cover {
  constructor(
    private readonly picture: HTMLCanvasElement,
    over: HTMLCanvasElement,
  ) {
    picture.className = 'dissolving';
    over.after(picture);
  }

  /** The browser runs the fade, which keeps it smooth while the new place is being prepared. */
  dissolve(isStill: boolean): void {
    const { picture } = this;
    const keyframes = { opacity: [1, 0], scale: [1, isStill ? 1 : ZOOM] };
    picture.animate(keyframes, { ...DISSOLVE, fill: 'forwards' }).onfinish = () => picture.remove();
  }
}

export function coverWithLastPicture(phaser: Phaser.Game): Cover {
  const { canvas } = phaser;
  // WebGL does not keep a picture once it has shown it.
  render(phaser);
  const context = blankCanvas(canvas.width, canvas.height);
  context.drawImage(canvas, 0, 0);
  return new Cover(context.canvas, canvas);
}

/** A region's sky and distance alone: all the art that the title waits for. */
export async function paintVista(art: ArtManifest, region: string, failed: () => void): Promise<HTMLCanvasElement> {
  const read = (file: Blob) => createImageBitmap(file);
  const layers = await Promise.all(
    VISTA.layers.map(async (part) => {
      const layer = layerOf(art, region, part);
      return { ...layer, bitmap: await download(pictureUrl(layer.name), { read, failed }) };
    }),
  );
  const context = blankCanvas(VIEW.w * VISTA.density, VIEW.h * VISTA.density);
  context.scale(VISTA.density, VISTA.density);
  for (const { bitmap, width, height } of layers) {
    context.drawImage(bitmap, 0, VIEW.h - height, width, height);
    bitmap.close();
  }
  return context.canvas;
}
