import { type Action, hasTrait } from '../../../content/index.ts';
import { enterState, type Monster } from '../../../entities/index.ts';
import { distance, type Point, sideOf } from '../../../rules/geometry.ts';
import { chance } from '../../../rules/rng.ts';
import { cosTurns, sinTurns } from '../../../rules/trig.ts';
import { px, ticks, tileOf } from '../../../rules/units.ts';
import { graphOf } from '../../place/navigation/index.ts';
import { terrainOf } from '../../place/terrain/index.ts';
import type { Play } from '../../sim.ts';
import { windUp } from './attacking.ts';
import { crouchFor, flies, hasFloorAt, headFor, type Pace } from './gaits.ts';

const RING_STAGGER = 0.38;

function hold(play: Play, monster: Monster): void {
  monster.facing = sideOf(monster.body, play.place.avatar.body);
  enterState(monster, 'idle');
}

/** Goes one way for as long as there is floor and no wall. */
function tryAlongFloor(play: Play, monster: Monster, direction: number, pace?: Pace): boolean {
  const ahead = { x: monster.body.x + direction * px(1), y: monster.body.y };
  const isOpen = !terrainOf(play).isSolid(tileOf(ahead.x), tileOf(ahead.y - 1));
  if (!isOpen || !(flies(play, monster) || hasFloorAt(terrainOf(play), monster, ahead.x))) return false;
  headFor(play, monster, ahead, pace);
  return true;
}

function lureFor({ content, place }: Play, { kind, body }: Monster): Point | undefined {
  const lure = place.conjured.find((thing) => thing.lures && distance(thing, body) <= thing.radius);
  return lure && !hasTrait(content, kind, 'ignoresLures') ? lure : undefined;
}

function chaseOnFoot(play: Play, monster: Monster): void {
  const { body } = monster;
  const graph = graphOf(play, monster.room);
  const here = graph.spotForBody(body);
  const lure = lureFor(play, monster);
  const goal = lure ? graph.spotFor(lure) : graph.spotForBody(play.place.avatar.body);
  const link = here && goal && graph.nextLink(here, goal);
  if (!link) hold(play, monster);
  else if (!link.move) headFor(play, monster, link.to);
  else if (tileOf(body.x) === tileOf(link.from.x) && body.y === link.from.y) crouchFor(play, monster, link.move);
  else headFor(play, monster, link.from);
}

function chase(play: Play, monster: Monster): void {
  if (!flies(play, monster)) {
    chaseOnFoot(play, monster);
    return;
  }
  const { x, y } = lureFor(play, monster) ?? play.place.avatar.body;
  headFor(play, monster, { x, y: y - play.content.rules.monsters.hoverPx });
}

/** A flier wheels above the hero, each at its own place on the ring. */
function circle(play: Play, monster: Monster): void {
  const { radius, height, periodMs } = play.content.rules.monsters.circle;
  const { x, y } = play.place.avatar.body;
  const turns = play.world.tick / ticks(periodMs) + monster.id * RING_STAGGER;
  if (flies(play, monster))
    headFor(play, monster, { x: x + px(radius) * cosTurns(turns), y: y - px(height - sinTurns(turns)) });
  else chaseOnFoot(play, monster);
}

function flee(play: Play, monster: Monster): void {
  if (!tryAlongFloor(play, monster, sideOf(play.place.avatar.body, monster.body))) hold(play, monster);
}

function wander(play: Play, monster: Monster): void {
  const rules = play.content.rules.monsters.wander;
  const { minds } = play.run.rng;
  if (monster.wander.ticksLeft <= 0) {
    const way = chance(minds, 0.5) ? -1 : 1;
    monster.wander = { direction: chance(minds, rules.chance) ? way : 0, ticksLeft: ticks(rules.everyMs) };
  }
  const { direction } = monster.wander;
  if (direction === 0 || !tryAlongFloor(play, monster, direction, 'walk')) enterState(monster, 'idle');
}

export const ACTIONS: Record<Action, (play: Play, monster: Monster) => void> = {
  attack: windUp,
  chase,
  circle,
  flee,
  hold,
  wander,
};
