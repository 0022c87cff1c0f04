import type { Actor, Body, Duel, Monster, Place } from '../../entities/index.ts';
import { boxOnFeet, type Rect, type Size } from '../../rules/geometry.ts';
import { rigOfHero } from '../actors/heroLook.ts';
import { hoverOf } from '../actors/monsterPose.ts';
import { rigOf } from '../actors/puppet.ts';
import type { Picture } from '../paint/picture.ts';

/** A puppet's props reach beyond the box in which it can be hit. */
const PROPS_PX = 22;

function screenBox({ game }: Picture, body: Body, { w, h }: Size): Rect {
  const { zoom } = game.viewport;
  return boxOnFeet(game.viewport.toScreen(game.drawnAt(body)), { w: (w + PROPS_PX) * zoom, h: h * zoom });
}

function monsterBox(picture: Picture, monster: Monster): Rect {
  const { body, kind, size } = monster;
  const hover = hoverOf(monster, picture.game.content.monsters.get(kind).gait);
  return screenBox(picture, body, { w: size.w, h: rigOf(picture.art, kind).height + hover });
}

/** Where each fighter is on the screen, from its head to the floor. */
export function actorBoxesOf(picture: Picture, { avatar, monsters }: Place, { enemies }: Duel): [Actor, Rect][] {
  const hero = { w: picture.game.content.rules.movement.bodyPx.w, h: rigOfHero(picture).height };
  return [
    ['hero', screenBox(picture, avatar.body, hero)],
    ...monsters
      .filter(({ id }) => enemies.some((enemy) => enemy.id === id))
      .map((monster): [Actor, Rect] => [monster.id, monsterBox(picture, monster)]),
  ];
}
