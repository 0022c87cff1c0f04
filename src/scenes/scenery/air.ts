import type { Body } from '../../entities/index.ts';
import { inflate, type Point, type Rect } from '../../rules/geometry.ts';
import { heroLight } from '../../systems/queries/index.ts';
import { DUEL_LIGHT, GOLD, LANTERN_LIGHT } from '../paint/colours.ts';
import { mix, noise, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fade, fill, glow, intersection } from '../paint/shapes.ts';
import { layerOf, paintStrip } from './backdrop.ts';

const MIST = { driftPerMs: 0.008, scale: 1.15, floorAlpha: 0.4, opacity: 0.62 };
const LANTERN = { high: 300, low: 150, above: 28, alpha: 0.5, inDuel: 0.75 };
const SPARKS = { count: 14, riseMs: 4200, risePx: 96, spreadPx: 110 };
/** Behind the fighters, whose ink outlines would be lost on a dark room. */
const DUEL_HAZE = { h: 150, tint: 0x4f8fd0, alpha: 0.34, lipPx: 14 };

/** Mist stands on the floor of an area, and fills any dip below it. */
export function paintMist(picture: Picture, region: string, area: Rect, floorY: number): void {
  const clip = intersection(area, picture.view);
  const mist = layerOf(picture.art, region, 'mist');
  const pen = picture.pen.faded(MIST.opacity);
  paintStrip({ ...picture, pen }, mist, { x: picture.now * MIST.driftPerMs, y: floorY }, MIST.scale, clip);
  pen.draw(
    fill(intersection(clip, { ...area, y: floorY }), picture.game.content.scenery.get(region).mist, MIST.floorAlpha),
  );
}

export function paintLanternGlow({ pen, now, quality, game }: Picture, feet: Point): void {
  const size = LANTERN[quality] * heroLight(game) * (1 + 0.03 * wave(now, 1700) + 0.015 * wave(now, 310));
  pen.draw(glow({ x: feet.x, y: feet.y - LANTERN.above }, { w: size, h: size }, LANTERN_LIGHT, LANTERN.alpha));
}

/** A duel dims all that has been drawn so far, but for the lantern's light. */
export function paintDuelLight(picture: Picture, heroFeet: Point): void {
  const pen = picture.pen.faded(picture.game.viewport.roomDuelShare);
  if (pen.isUnseen) return;
  pen.draw({ ...fill(inflate(picture.view, 1), DUEL_LIGHT), multiplies: true });
  if (picture.quality === 'high') {
    const { h, tint, alpha, lipPx } = DUEL_HAZE;
    pen.draw(fade({ ...picture.view, y: heroFeet.y - h, h }, tint, alpha, 'bottom'));
    pen.draw(fade({ ...picture.view, y: heroFeet.y, h: lipPx }, tint, alpha, 'top'));
  }
  paintFighterLight({ ...picture, pen }, heroFeet);
}

/** The lantern's light about the hero in a duel, and the sparks that rise through it. */
export function paintFighterLight(picture: Picture, feet: Point): void {
  const { pen, now, quality, comfort } = picture;
  paintLanternGlow({ ...picture, pen: pen.faded(LANTERN.inDuel) }, feet);
  paintFloorLight(picture, { grounded: true }, feet);
  if (quality === 'low' || comfort.reducedMotion) return;
  for (let spark = 0; spark < SPARKS.count; spark++) {
    const risen = wrap(now / SPARKS.riseMs + noise(spark), 1);
    const x = feet.x + (noise(spark, 1) - 0.6) * SPARKS.spreadPx + 4 * wave(now + 400 * spark, 2300);
    const scale = mix(0.3, 0.6, noise(spark, 2));
    pen.draw({
      name: 'fx/mote',
      x,
      y: feet.y - risen * SPARKS.risePx,
      scale,
      tint: GOLD,
      alpha: Math.sin(Math.PI * risen),
    });
  }
}

/** The lantern's light on the ground under the hero. */
export function paintFloorLight({ pen }: Picture, { grounded }: Pick<Body, 'grounded'>, feet: Point): void {
  if (grounded) pen.draw(glow({ x: feet.x, y: feet.y + 3 }, { w: 170, h: 34 }, LANTERN_LIGHT, 0.5));
}
