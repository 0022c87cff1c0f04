import { hasTrait } from '../../../content/index.ts';
import { bodyAt, enterState, type Monster } from '../../../entities/index.ts';
import { distance, lengthOf, minBy } from '../../../rules/geometry.ts';
import { px, ticks } from '../../../rules/units.ts';
import { spawnSpots } from '../../place/dungeon/index.ts';
import { graphOf } from '../../place/navigation/index.ts';
import { terrainOf } from '../../place/terrain/index.ts';
import { emit, type Play } from '../../sim.ts';
import { isAwareOfHero, isNearHero } from './behaviorTests.ts';
import { flies } from './gaits.ts';

function isCutOff(play: Play, monster: Monster): boolean {
  if (flies(play, monster)) return false;
  if (terrainOf(play).blocks(monster.body.x, monster.body.y, play.content.rules.movement.bodyPx)) return true;
  const graph = graphOf(play, monster.room);
  const here = graph.spotForBody(monster.body);
  const hero = graph.spotForBody(play.place.avatar.body);
  return !here || !hero || !Number.isFinite(graph.cost(here, hero));
}

function makesNoHeadway(play: Play, monster: Monster): boolean {
  const { within, ignoreNear } = play.content.rules.monsters.stuck;
  const { body, stuck } = monster;
  return (
    !isNearHero(play, monster, ignoreNear) &&
    lengthOf(body.x - stuck.x, body.y - stuck.y) < px(within) &&
    !hasTrait(play.content, monster.kind, 'keepsItsDistance') &&
    isAwareOfHero(play, monster)
  );
}

function riseElsewhere(play: Play, monster: Monster): void {
  const hero = play.place.avatar.body;
  const spot = minBy(spawnSpots(play.content, graphOf(play, monster.room), hero), (spot) => distance(spot, hero));
  if (!spot) return;
  Object.assign(monster, { body: bodyAt(spot), attack: null, leap: null, knockback: 0 });
  monster.risingTicks = ticks(play.content.rules.monsters.riseMs);
  enterState(monster, 'idle');
  emit(play, 'monsterMoved', { id: monster.id, x: spot.x, y: spot.y });
}

/** A sealed room can always be finished: a monster that is stuck or out of reach rises again nearer the hero. */
export function unstick(play: Play, monster: Monster, sinceTicks: number): void {
  if (monster.room === null || play.place.encounter?.room !== monster.room) return;
  if (isCutOff(play, monster) || makesNoHeadway(play, monster)) {
    monster.stuck.ticks += sinceTicks;
    if (monster.stuck.ticks < ticks(play.content.rules.monsters.stuck.afterMs)) return;
    riseElsewhere(play, monster);
  }
  monster.stuck.x = monster.body.x;
  monster.stuck.y = monster.body.y;
  monster.stuck.ticks = 0;
}
