import { FIGURES } from '../../app/view/figures.ts';
import type { Actor, Duel, Place } from '../../entities/index.ts';
import { boxOnFeet, type Rect } from '../../rules/geometry.ts';
import { figureOf, stageToScreen } from '../actors/fighters.ts';
import { rigOfHero } from '../actors/heroLook.ts';
import { hoverOf } from '../actors/monsterPose.ts';
import { rigOf } from '../actors/puppet.ts';
import type { Picture } from '../paint/picture.ts';

/** A puppet's props reach beyond the box in which it can be hit. */
const PROPS_PX = 22;

/** Where a fighter is on the screen, from its head to the floor, and how many times its own size it is drawn. */
interface ActorBox {
  actor: Actor;
  box: Rect;
  zoom: number;
}

function actorBoxOf({ game }: Picture, actor: Actor, heightPx: number): ActorBox[] {
  const figure = figureOf(game, actor);
  if (!figure) return [];
  const { feet, size, scale, isOnStage } = figure;
  const zoom = scale * (isOnStage ? FIGURES.zoom : game.viewport.zoom);
  const at = isOnStage ? stageToScreen(feet) : game.viewport.toScreen(game.drawnAt(feet));
  return [{ actor, zoom, box: boxOnFeet(at, { w: (size.w + PROPS_PX) * zoom, h: heightPx * zoom }) }];
}

export function actorBoxesOf(picture: Picture, { monsters }: Place, { enemies }: Duel): ActorBox[] {
  const { art, game } = picture;
  const fighters = monsters.filter(({ id }) => enemies.some((enemy) => enemy.id === id));
  return [
    ...actorBoxOf(picture, 'hero', rigOfHero(picture).height),
    ...fighters.flatMap(({ id, kind }) => {
      const hover = hoverOf({ duelist: true }, game.content.monsters.get(kind).gait);
      return actorBoxOf(picture, id, rigOf(art, kind).height + hover);
    }),
  ];
}
