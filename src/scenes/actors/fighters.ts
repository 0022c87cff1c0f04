import type { Game } from '../../app/game.ts';
import { bellStageOf, type StageMark } from '../../app/view/bellStage.ts';
import { FIGURES } from '../../app/view/figures.ts';
import type { Actor, GameEvent, Monster } from '../../entities/index.ts';
import type { Point, Size } from '../../rules/geometry.ts';
import { actorLookOf } from './puppet.ts';

/** Where an actor is drawn, and how large. */
interface Figure extends StageMark {
  size: Size;
  /** On the bell's stage, and in its units. Otherwise `feet` is its body in the room. */
  isOnStage: boolean;
}

/** How much larger than the room a monster, or else the hero, is drawn in a duel. */
export function enlargementOf({ content, viewport }: Game, monster?: Monster): number {
  const { h } = monster?.size ?? content.rules.movement.bodyPx;
  return viewport.enlargement(h + (monster ? actorLookOf(content, monster.kind).tallerPx : 0));
}

/** null if it is no longer on the map. */
export function figureOf(game: Game, actor: Actor): Figure | null {
  const { world, content, viewport } = game;
  const { place, run } = world;
  if (!place) return null;
  const hero = { body: place.avatar.body, size: content.rules.movement.bodyPx };
  const monster = place.monsters.find(({ id }) => id === actor);
  const found = actor === 'hero' ? hero : monster;
  if (!found) return null;
  const { body, size } = found;
  const mark = bellStageOf(world, viewport)?.marks.get(actor);
  if (mark) return { ...mark, size, isOnStage: true };
  const fights = actor === 'hero' || run?.duel?.enemies.some(({ id }) => id === actor);
  return { feet: body, scale: fights ? enlargementOf(game, monster) : 1, size, isOnStage: false };
}

export function middleOfFigure({ feet, size, scale }: Omit<Figure, 'isOnStage'>): Point {
  return { x: feet.x, y: feet.y - (size.h * scale) / 2 };
}

export function stageToScreen({ x, y }: Point): Point {
  return { x: x * FIGURES.zoom, y: y * FIGURES.zoom };
}

/** For what is drawn among a duel's fighters, be that in the room or on the stage. */
export function fighterMiddle(game: Game, actor: Actor): Point | null {
  const figure = figureOf(game, actor);
  return figure && middleOfFigure(figure);
}

/** The point of the world at which an actor's middle is seen. */
export function actorMiddle(game: Game, actor: Actor): Point | null {
  const figure = figureOf(game, actor);
  if (!figure) return null;
  const middle = middleOfFigure(figure);
  return figure.isOnStage ? game.viewport.toWorld(stageToScreen(middle)) : middle;
}

/** Whom an event happens to. */
export function actorOf(event: GameEvent): Actor {
  if ('target' in event) return event.target;
  return 'id' in event && typeof event.id === 'number' ? event.id : 'hero';
}
