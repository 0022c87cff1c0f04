/** Where a rule's mark appears, and how it moves. It keeps to floor that the hero can reach without a device. */
import type { RuleMark } from '../../../../content/index.ts';
import type { RuleInPlay } from '../../../../entities/index.ts';
import { distance, lengthOf, minBy, type Point } from '../../../../rules/geometry.ts';
import { createRng, pick } from '../../../../rules/rng.ts';
import { px, TICK_SECONDS, ticks } from '../../../../rules/units.ts';
import { roomyFloor } from '../../../place/dungeon/index.ts';
import { graphOf } from '../../../place/navigation/index.ts';
import type { Play } from '../../../sim.ts';

type Mark = NonNullable<RuleInPlay['mark']>;

/** A mark's spot is picked among so many that are nearest to its `away` distance. */
const CANDIDATES = 6;

export function placeMark(play: Play, room: number, rule: RuleInPlay, { away, radius }: RuleMark): void {
  const { content, place, run } = play;
  const graph = graphOf(play, room);
  const start = graph.spotFor(place.avatar.body);
  if (!start) return;
  const floor = roomyFloor(graph, start, place.map.rooms[room]?.doors ?? []);
  const taken = [place.avatar.body, ...rule.touched];
  const fresh = floor.filter((spot) => taken.every((other) => distance(spot, other) > px(radius + 2)));
  const costs = graph.costsFrom(start);
  const wanted = away / (content.rules.movement.runSpeed * TICK_SECONDS);
  const miss = ({ index }: { index: number }): number => Math.abs((costs[index] ?? 0) - wanted);
  const best = (fresh.length > 0 ? fresh : floor).sort((a, b) => miss(a) - miss(b)).slice(0, CANDIDATES);
  // A stream of its own, so that a rule changes no pack and no drop.
  const { x, y } = pick(createRng(run.seed, `mark ${run.act} ${room} ${rule.ticks}`), best);
  rule.mark = { x, y, ticks: 0, from: { x, y }, to: { x, y } };
}

/** Returns whether it is there. */
function stride(mark: Mark, { x, y }: Point, speed: number): boolean {
  const left = lengthOf(x - mark.x, y - mark.y);
  const step = px(speed) * TICK_SECONDS;
  const isThere = left <= step;
  mark.x = isThere ? x : mark.x + ((x - mark.x) * step) / left;
  mark.y = isThere ? y : mark.y + ((y - mark.y) * step) / left;
  return isThere;
}

/** It takes whichever step or leap gains most on the hero for its length, and so can be cornered. */
function flee(play: Play, room: number, mark: Mark, speed: number, within: number): void {
  const { body } = play.place.avatar;
  if (!stride(mark, mark.to, speed)) return;
  const gap = distance(mark, body);
  if (gap > px(within)) return;
  const graph = graphOf(play, room);
  const here = graph.spotUnder(mark);
  const ways = here?.exits.filter(({ to }) => distance(to, body) > gap && Number.isFinite(graph.cost(to, here))) ?? [];
  const way = minBy(ways, ({ to, cost }) => (gap - distance(to, body)) / cost);
  if (!way) return;
  mark.from = mark.to;
  mark.to = { x: way.to.x, y: way.to.y };
}

/** How far above its feet it is, in pixels. */
export function heightOf({ moves }: RuleMark, mark: Mark): number {
  return moves?.how === 'falls' ? px(moves.height) * Math.max(0, 1 - mark.ticks / ticks(moves.ms)) : 0;
}

export function isAtMark({ place }: Pick<Play, 'place'>, { mark }: RuleInPlay, def: RuleMark | undefined): boolean {
  if (!mark || !def) return false;
  const { x, y } = place.avatar.body;
  return lengthOf(x - mark.x, y - mark.y + heightOf(def, mark)) <= px(def.radius);
}

export function moveMark(play: Play, room: number, rule: RuleInPlay, def: RuleMark): void {
  const { mark } = rule;
  const { moves } = def;
  if (!mark || !moves) return;
  mark.ticks += 1;
  if (moves.how === 'follows') stride(mark, play.place.avatar.body, moves.speed);
  else if (moves.how === 'flees') flee(play, room, mark, moves.speed, moves.within);
  else if (mark.ticks > ticks(moves.ms)) placeMark(play, room, rule, def);
}
