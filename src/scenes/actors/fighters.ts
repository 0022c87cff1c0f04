import type { Game } from '../../app/game.ts';
import { type Actor, middleOf } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';

/** The middle of a fighter, or null if it is no longer on the map. */
export function actorMiddle({ world: { place }, content }: Game, actor: Actor): Point | null {
  if (!place) return null;
  if (actor === 'hero') return middleOf(place.avatar.body, content.rules.movement.bodyPx);
  const monster = place.monsters.find(({ id }) => id === actor);
  return monster ? middleOf(monster.body, monster.size) : null;
}
