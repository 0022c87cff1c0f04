/** A bot that plans tries to keep a room's rule, and stops at a secret that it passes close by. */
import type { RoomRule } from '../content/index.ts';
import type { Place } from '../entities/index.ts';
import { distance, minBy, type Point, sideOf, toward } from '../rules/geometry.ts';
import { px, ticks, VIEW } from '../rules/units.ts';
import { isInView } from '../systems/index.ts';
import { ruleInPlay, type Seen } from '../systems/queries/index.ts';
import type { Ground } from './ground.ts';
import type { SeenRule, View } from './view.ts';

/** After so long it only fights, so that no rule can stall it. */
const GIVES_UP_MS = 45_000;
/** It goes back to what must be tended when so much is left. */
const TENDS_BELOW = 0.6;
/** In tiles: how far past a mark's edge it keeps, and how far it runs to get there. */
const SHUNS = { margin: 1.5, runs: 7 };
const SECRET = { noticedWithin: 7, givesUpMs: 8000 };

/** Off the screen, a pointer tells only the way to the mark. */
export function seeRule(seen: Seen, place: Place): SeenRule | null {
  const shown = ruleInPlay(seen);
  if (shown?.state.outcome !== 'open') return null;
  const { def, state, isAtMark, surface } = shown;
  const { body } = place.avatar;
  let mark: Point | null = state.mark && { x: state.mark.x, y: state.mark.y };
  if (mark && !isInView(place, mark.x, mark.y)) {
    const way = toward(body, mark, VIEW.w / 2);
    mark = { x: body.x + way.x, y: body.y + way.y };
  }
  return { def, mark, isAtMark, surface, meter: state.meter, ticks: state.ticks };
}

export function seeSecret(place: Place): Point | null {
  const { secret, roomId } = place;
  const shows = secret && !secret.found && secret.room === roomId && isInView(place, secret.x, secret.y);
  return shows ? { x: secret.x, y: secret.y } : null;
}

function ruleToKeep(view: View): SeenRule | null {
  const rule = view.roomRule();
  return rule && rule.ticks < ticks(GIVES_UP_MS) ? rule : null;
}

/** The station if it will do, and otherwise the nearest spot that will. */
function spotThatSuits({ graph }: Ground, hero: Point, station: Point | undefined, suits: (at: Point) => boolean) {
  if (station && suits(station)) return station;
  const here = graph.spotFor(hero);
  if (!here) return station;
  const costs = graph.costsFrom(here);
  return minBy(graph.spots.filter(suits), ({ index }) => costs[index] ?? Number.POSITIVE_INFINITY) ?? station;
}

function mustBeAtMark(def: RoomRule, { meter, isAtMark }: SeenRule): boolean {
  return def.kind !== 'last' || (def.drains === 'away' && meter < (isAtMark ? 1 : TENDS_BELOW));
}

export class RuleKeeper {
  private secretSeenAt: number | null = null;

  /** Where to stand, given where it would for the fight alone. */
  stationIn(view: View, ground: Ground, station: Point | undefined): Point | undefined {
    const rule = ruleToKeep(view);
    if (!rule) return station;
    const { def, mark, surface } = rule;
    const { body } = view.hero;
    if (surface !== null) return spotThatSuits(ground, body, station, ({ y }) => y < surface - px(1) / 8);
    if (!mark || !def.mark) return station;
    const radius = px(def.mark.radius);
    if (def.kind === 'last' && def.drains === 'near') {
      const isClear = (at: Point): boolean => distance(at, mark) > radius + px(SHUNS.margin);
      if (isClear(body)) return station && !isClear(station) ? { x: body.x, y: body.y } : station;
      const isFar = (at: Point): boolean => distance(at, mark) > px(SHUNS.runs);
      const isAway = (at: Point): boolean => isFar(at) && sideOf(mark, at) === sideOf(mark, body);
      return spotThatSuits(ground, body, undefined, isAway) ?? spotThatSuits(ground, body, station, isFar);
    }
    if (!mustBeAtMark(def, rule)) return station;
    const fightsFromIt = def.kind !== 'touch' && station && distance(station, mark) < radius - px(1) / 2;
    return fightsFromIt ? station : ground.graph.spotFor(mark);
  }

  /** Whether a ring would be wasted here. */
  holdsBell(view: View): boolean {
    const rule = view.isBellFull ? ruleToKeep(view) : null;
    return rule?.def.kind === 'count' && rule.def.event === 'bellRung' && rule.mark !== null && !rule.isAtMark;
  }

  secretToVisit(view: View): Point | undefined {
    const secret = view.secret();
    if (!secret) return undefined;
    if (distance(secret, view.hero.body) <= px(SECRET.noticedWithin)) this.secretSeenAt ??= view.tick;
    return this.secretSeenAt !== null && view.tick - this.secretSeenAt < ticks(SECRET.givesUpMs) ? secret : undefined;
  }
}
