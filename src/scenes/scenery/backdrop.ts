import { VILLAGE } from '../../content/index.ts';
import type { Place } from '../../entities/index.ts';
import type { ArtManifest, BackdropLayer } from '../../platform/art.ts';
import { boxAround, centreOf, clamp, type Point, type Rect } from '../../rules/geometry.ts';
import { px, VIEW } from '../../rules/units.ts';
import { closing, mix, noise, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill, intersection } from '../paint/shapes.ts';
import type { ShownRegion } from './regionFade.ts';

/** The layers in front of the sky, far to near. */
const DISTANCE = ['peaks', 'halls'] as const;
/** A duel's floor is high on the screen and would hide the distance, which so rises by these shares of the screen. */
const DUEL_LIFT = { sky: 0.11, peaks: 0.12, halls: 0.22 };
const SKY_LANTERNS = { count: 16, ms: 70_000, scroll: 0.22, fromShare: 0.6, driftPx: 120 };
const RISE = { easeMs: 500, mostPx: 420, overLandPx: 110 };
/** As a share of its width. On a taller screen the backdrop keeps to a band across the middle. */
const TALLEST_BAND = 0.75;

type NamedLayer = BackdropLayer & { name: string };

/** By manifest, region and part, so that a frame puts no name together. */
const knownLayers = new WeakMap<ArtManifest, Record<string, Record<string, NamedLayer>>>();

export function layerOf(art: ArtManifest, region: string, part: string): NamedLayer {
  const regions = knownLayers.get(art) ?? {};
  const known = regions[region]?.[part];
  if (known) return known;
  const name = `${region}/backdrop/${part}`;
  const layer = art.layers[name];
  if (!layer) throw new Error(`There is no backdrop layer "${name}" in the baked art`);
  const named = { name, width: layer.width, height: layer.height, scale: layer.scale, scroll: layer.scroll };
  regions[region] = { ...regions[region], [part]: named };
  knownLayers.set(art, regions);
  return named;
}

/** Repeats a layer sideways across `clip`, with one copy's bottom left corner at `corner`. */
export function paintStrip(
  { pen }: Picture,
  { name, width, height }: NamedLayer,
  corner: Point,
  scale: number,
  clip: Rect,
): void {
  const w = width * scale;
  const y = corner.y - height * scale;
  if (Math.min(corner.y, clip.y + clip.h) <= Math.max(y, clip.y)) return;
  for (let x = clip.x - wrap(clip.x - corner.x, w); x < clip.x + clip.w; x += w) pen.draw({ name, x, y, scale, clip });
}

/** How far the camera has travelled, for parallax. Height counts from each room's floor, so every room has a horizon. */
export class Horizon {
  private rise = 0;

  follow({ game }: Picture, { map, roomId, camera, land }: Place): Point {
    const { centre } = game.viewport;
    if (land) {
      const { wilds, rules } = game.content;
      const restingY = px(wilds.land.floorRow) - rules.camera.feetBelowCentrePx;
      return { x: centre.x, y: restingY - centre.y - RISE.overLandPx };
    }
    const bounds = roomId === null ? undefined : map.rooms[roomId]?.bounds;
    if (bounds) {
      const restingY = bounds.y + bounds.h + game.content.rules.camera.roomMarginPx.bottom - VIEW.h / 2;
      const rise = clamp(restingY - game.drawnAt(camera).y, 0, RISE.mostPx);
      this.rise = mix(this.rise, rise, closing(game.clock.frameMs, RISE.easeMs));
    }
    return { x: centre.x, y: this.rise };
  }
}

/** Let go from the village's far roofs, they shrink as they rise. */
function paintSkyLanterns({ pen, now }: Picture, band: Rect, travelX: number): void {
  const { count, ms, scroll, fromShare, driftPx } = SKY_LANTERNS;
  for (let lantern = 0; lantern < count; lantern++) {
    const risen = wrap(now / ms + lantern / count, 1);
    pen.draw({
      name: 'village/props/sky_lantern',
      x: band.x + wrap(noise(lantern) * band.w + risen * driftPx - travelX * scroll, band.w),
      y: band.y + band.h * fromShare * (1 - risen),
      scale: mix(1, 0.4, risen),
      alpha: Math.min(1, 3 * Math.sin(risen * Math.PI)),
    });
  }
}

function paintDistance(picture: Picture, region: string, travel: Point, clips: readonly Rect[]): void {
  const { art, view, pen, game, quality } = picture;
  const { zenith, land } = game.content.scenery.get(region);
  const band = boxAround(centreOf(view), { w: view.w, h: Math.min(view.h, view.w * TALLEST_BAND) });
  const bottom = band.y + band.h;
  const lift = band.h * game.viewport.roomDuelShare;
  const sky = layerOf(art, region, 'sky');
  const cover = Math.max(band.w / sky.width, band.h / sky.height);
  if (band.h < view.h) {
    pen.draw(fill({ ...view, h: view.h / 2 }, zenith));
    pen.draw(fill({ ...view, y: view.y + view.h / 2 }, land));
  }
  const skyX = band.x + (band.w - sky.width * cover) / 2;
  const bared = lift * DUEL_LIFT.halls + 1;
  for (const clip of clips) {
    pen.draw({
      name: sky.name,
      x: skyX,
      y: band.y - lift * DUEL_LIFT.sky,
      scale: cover,
      clip: intersection(clip, band),
    });
    for (const part of DISTANCE) {
      const layer = layerOf(art, region, part);
      const shift = layer.scroll / game.viewport.zoom;
      const corner = {
        x: band.x + band.w / 2 - travel.x * shift,
        y: bottom + travel.y * shift - lift * DUEL_LIFT[part],
      };
      paintStrip(picture, layer, corner, band.h / VIEW.h, clip);
    }
    if (lift > 0) pen.draw(fill(intersection(clip, { ...band, y: bottom - bared, h: bared }), land));
  }
  if (region === VILLAGE && quality === 'high') paintSkyLanterns(picture, band, travel.x);
}

/** The sky and the distance, which keep to the screen and ignore a duel's zoom. `travel.y` is upward. */
export function paintBackdrop(
  picture: Picture,
  regions: readonly ShownRegion[],
  travel: Point,
  clips: readonly Rect[],
): void {
  for (const [index, { region, share }] of regions.entries()) {
    paintDistance({ ...picture, pen: picture.pen.faded(index === 0 ? 1 : share) }, region, travel, clips);
  }
}

/** The black growth along the bottom of the screen. It sinks out of the way of a duel. */
export function paintForeground(picture: Picture, regions: readonly ShownRegion[], travelX: number): void {
  const { art, view, quality, game, pen } = picture;
  if (quality === 'low') return;
  for (const { region, share } of regions) {
    const grass = layerOf(art, region, 'grass');
    const y = view.y + view.h + grass.height * game.viewport.duelShare;
    paintStrip({ ...picture, pen: pen.faded(share) }, grass, { x: view.x - travelX * grass.scroll, y }, 1, view);
  }
}
