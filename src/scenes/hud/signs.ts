import type { Place } from '../../entities/index.ts';
import { px } from '../../rules/units.ts';
import { isOpen, nextAct } from '../../systems/queries/index.ts';
import { GOLD, JADE } from '../paint/colours.ts';
import { wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { BUILDINGS, isBuilding } from '../scenery/village.ts';

const STYLE = { size: 18, serif: true, colour: GOLD, align: 0.5 };
const WAY_SIGN_ABOVE = 176;
const WAY_OUT = { pastWaypost: px(2), above: 160, arrowGap: 14 };

/** The names over the village's services, and over the way out to the Wilds. */
export function paintSigns({ pen, game, now, language }: Picture, { fixtures }: Place): void {
  for (const { kind, x, y } of fixtures) {
    if (!isBuilding(kind) || !isOpen(game, kind)) continue;
    const { dx, name } = BUILDINGS[kind];
    if (name) pen.write(language.t(`hud.places.${kind}`), game.viewport.toScreen({ x: x + dx, y: y - name }), STYLE);
  }
  const last = fixtures.find(({ kind }) => kind === 'waypost');
  if (!last) return;
  const text = language.t('hud.toWilds');
  const at = game.viewport.toScreen({ x: last.x + WAY_OUT.pastWaypost, y: last.y - WAY_OUT.above });
  pen.write(text, at, STYLE);
  const x = at.x + pen.measure(text, STYLE) / 2 + WAY_OUT.arrowGap + 2 * wave(now, 1200);
  pen.draw({ name: 'fx/arrow', x, y: at.y, scale: 0.7, tint: GOLD });
}

/** Where an open gate and a stair lead. */
export function paintDungeonSigns({ pen, game, language }: Picture, place: Place): void {
  const { viewport } = game;
  for (const { kind, x, y } of place.fixtures) {
    const at = viewport.toScreen({ x, y: y - WAY_SIGN_ABOVE });
    if (kind === 'exit' && place.exitOpened) pen.write(language.t('hud.wayHome'), at, { ...STYLE, colour: JADE });
    const next = kind === 'stair' && nextAct(game);
    if (!next) continue;
    const named = language.t('hud.wayDown', { act: language.t(`region.${next.region}`) });
    pen.write(next.regions.length > 1 ? language.t('route.question') : named, at, STYLE);
  }
}
