import { type Service, VILLAGE } from '../../content/index.ts';
import type { Fixture, Place } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { px } from '../../rules/units.ts';
import { isOpen } from '../../systems/queries/index.ts';
import { GOLD, LANTERN_LIGHT, MUTED } from '../paint/colours.ts';
import { mix, noise, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { span } from './grid.ts';
import { flicker } from './lamps.ts';
import { paintStream } from './stream.ts';

/** A building's middle is `dx` from its fixture. `name` is how far over the floor its name is written. */
export const BUILDINGS: Record<Service, { art: string; dx: number; lightPx: number; name?: number }> = {
  inn: { art: 'village/inn', dx: 100, lightPx: 560, name: 214 },
  bed: { art: 'village/bed', dx: 0, lightPx: 0 },
  board: { art: 'village/board', dx: 0, lightPx: 0, name: 128 },
  gate: { art: 'village/gate', dx: 0, lightPx: 0, name: 232 },
  shop: { art: 'village/shop', dx: 0, lightPx: 380, name: 176 },
  smith: { art: 'village/smithy', dx: 0, lightPx: 380, name: 192 },
  shrine: { art: 'village/shrine', dx: 0, lightPx: 340, name: 246 },
  waypost: { art: 'village/waypost', dx: 0, lightPx: 0 },
  apothecary: { art: 'village/apothecary', dx: 0, lightPx: 380, name: 172 },
  school: { art: 'village/school', dx: 0, lightPx: 380, name: 176 },
  stage: { art: 'village/stage', dx: 0, lightPx: 380, name: 206 },
  studio: { art: 'village/studio', dx: 0, lightPx: 380, name: 192 },
};

export function isBuilding(kind: string): kind is Service {
  return kind in BUILDINGS;
}

const LAMP = { light: { x: 10, y: -72 }, size: { w: 170, h: 170 } };
/** Strings of lanterns between two poles. One more hangs from the house of each wanderer who is home. */
const GARLANDS = { halfPx: 136, highPx: 150, westOfHousePx: 116 };
const FORGE = { x: -52, y: -34 };
/** From the smith's fixture and from the inn's. */
const CHIMNEYS: Partial<Record<Fixture['kind'], Point>> = { smith: { x: -52, y: -150 }, inn: { x: -20, y: -190 } };
const SMOKE = { count: 7, ms: 5200, risePx: 110, driftPx: 46 };
const SPARKS = { count: 7, ms: 1300, risePx: 60 };

function paintSmoke({ pen, now }: Picture, from: Point): void {
  for (const puff of span(0, SMOKE.count)) {
    const risen = wrap(now / SMOKE.ms + puff / SMOKE.count, 1);
    const x = from.x + SMOKE.driftPx * risen ** 2 + 5 * wave(now + puff * 900, 2600);
    const size = mix(26, 84, risen);
    pen.draw(
      glow({ x, y: from.y - risen * SMOKE.risePx }, { w: size, h: size }, MUTED, 0.5 * Math.sin(risen * Math.PI)),
    );
  }
}

function paintForge({ pen, now }: Picture, smithy: Point): void {
  const fire = { x: smithy.x + FORGE.x, y: smithy.y + FORGE.y };
  pen.draw(glow(fire, { w: 130, h: 120 }, LANTERN_LIGHT, 0.45 * flicker(3 * now, 0)));
  for (const spark of span(0, SPARKS.count)) {
    const risen = wrap(now / SPARKS.ms + noise(spark), 1);
    const at = { x: fire.x + (noise(spark, 1) - 0.5) * 44 * risen, y: fire.y - risen * SPARKS.risePx };
    pen.draw({ name: 'fx/mote', ...at, scale: 0.6, tint: GOLD, alpha: 1 - risen });
  }
}

/** The village's buildings and their light, behind the terrain. */
export function paintVillage(picture: Picture, { fixtures }: Place): void {
  const { pen, now, game, quality } = picture;
  const y = px(game.content.wilds.land.floorRow);
  const { yards, lamps, garlands } = game.content.scenery.get(VILLAGE).street;
  for (const { name, column } of yards) pen.draw({ name, x: px(column), y });
  const lit = fixtures.flatMap(({ kind, person, x }) =>
    person && isBuilding(kind) && isOpen(game, kind) ? x - GARLANDS.westOfHousePx : [],
  );
  for (const x of garlands.map(px)) {
    for (const side of [-1, 1]) pen.draw({ name: 'village/props/pole', x: x + side * GARLANDS.halfPx, y });
  }
  for (const x of [...garlands.map(px), ...lit]) {
    pen.draw({ name: 'village/props/garland', x, y: y - GARLANDS.highPx, scaleY: 1 + 0.03 * wave(now + x, 3400) });
  }
  for (const { kind, x } of fixtures) {
    if (!isBuilding(kind)) continue;
    if (!isOpen(game, kind)) {
      pen.draw({ name: 'village/props/empty_house', x, y });
      continue;
    }
    const { art, dx, lightPx } = BUILDINGS[kind];
    const chimney = CHIMNEYS[kind];
    if (chimney && quality === 'high') paintSmoke(picture, { x: x + chimney.x, y: y + chimney.y });
    pen.draw({ name: art, x: x + dx, y });
    if (quality === 'low') continue;
    pen.draw(glow({ x: x + dx, y: y - 40 }, { w: lightPx, h: 190 }, LANTERN_LIGHT, 0.26 * flicker(now, x)));
    if (kind === 'smith') paintForge(picture, { x, y });
  }
  for (const x of lamps.map(px)) {
    const light = { x: x + LAMP.light.x, y: y + LAMP.light.y };
    if (quality === 'high') pen.draw(glow(light, LAMP.size, LANTERN_LIGHT, 0.4 * flicker(now, x)));
    pen.draw({ name: 'wilds/props/lantern', x, y });
  }
}

/** Over the terrain: the face of the west wall, the stream, and the lamps' light on it and on the street. */
export function paintStreetLight(picture: Picture): void {
  const { pen, now, game, quality } = picture;
  const { lamps } = game.content.scenery.get(VILLAGE).street;
  pen.draw({ name: 'village/props/rampart', x: 0, y: px(game.content.wilds.land.floorRow) });
  paintStream(
    picture,
    lamps.map((column) => px(column) + LAMP.light.x),
  );
  if (quality === 'low') return;
  const y = px(game.content.wilds.land.floorRow) + 4;
  for (const x of lamps.map(px)) {
    pen.draw(glow({ x: x + LAMP.light.x, y }, { w: 240, h: 44 }, LANTERN_LIGHT, 0.4 * flicker(now, x)));
  }
}
