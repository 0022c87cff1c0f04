import { isFighting, type Monster, type Place } from '../../entities/index.ts';
import { boxOnFeet, contains, distance, type Point } from '../../rules/geometry.ts';
import { isFrozenSolid } from '../../systems/queries/index.ts';
import { paintStatuses } from '../duel/statuses.ts';
import { progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { heightOf } from './monsterMarks.ts';

const ICON = { scale: 0.66, pitch: 16, abovePx: 2 };
/** An icon gives way to a like one this near, so that a clump has one and not a heap. */
const APART = { fromPx: 14, overPx: 8 };
/** What the hero wears stands wider than the body, so that it hides little of it. */
const ROUND_HERO_PX = 34;

/** The size of the inside of a `frozen` drawing, and the least margin round the monster in it. */
const ICE = { w: 44, h: 48, marginPx: 14 };

function paintIce({ pen, game, art }: Picture, monster: Monster, { x, y }: Point): void {
  if (!isFrozenSolid(game.content, monster)) return;
  for (const { id } of monster.statuses) {
    const name = game.content.statusLooks.find(id)?.frozen;
    if (!name) continue;
    pen.draw({ name, x, y, scaleX: (monster.size.w + ICE.marginPx) / ICE.w, scaleY: heightOf(art, monster) / ICE.h });
  }
}

/** Each status's icon over the head of a monster that has it, unless it sets the monster alight. */
export function paintStatusIcons(picture: Picture, { monsters }: Place): void {
  const { game, art, view } = picture;
  const pen = picture.pen.faded(1 - game.viewport.duelShare);
  const drawn: (Point & { id: string })[] = [];
  for (const monster of monsters) {
    if (monster.statuses.length === 0 || !isFighting(monster) || !contains(view, monster.body)) continue;
    const shown = monster.statuses.filter(({ id }) => game.content.statusLooks.find(id)?.alight === undefined);
    const feet = game.drawnAt(monster.body);
    if (game.viewport.duelShare < 1) paintIce(picture, monster, feet);
    const y = feet.y - heightOf(art, monster) - ICON.abovePx;
    for (const [index, { id }] of shown.entries()) {
      const at = { x: feet.x + (index - (shown.length - 1) / 2) * ICON.pitch, y };
      const nearest = Math.min(...drawn.map((other) => (other.id === id ? distance(other, at) : Infinity)));
      const alpha = progress(nearest - APART.fromPx, APART.overPx);
      if (alpha === 0) continue;
      pen.draw({ name: `icons/${id}`, x: at.x, y, scale: ICON.scale, alpha });
      drawn.push({ id, x: at.x, y });
    }
  }
}

/** What the fight has given the hero, worn as in a duel. */
export function paintHeroStatuses(picture: Picture, feet: Point): void {
  const { pen, game } = picture;
  const held = game.world.run?.statuses ?? [];
  if (held.length === 0) return;
  const { w, h } = game.content.rules.movement.bodyPx;
  const statuses = Object.fromEntries(held.map(({ id, stacks }) => [id, stacks]));
  const box = boxOnFeet(feet, { w: w + ROUND_HERO_PX, h: h + ROUND_HERO_PX / 2 });
  paintStatuses({ ...picture, pen: pen.faded(1 - game.viewport.duelShare) }, { statuses }, box, 1);
}
