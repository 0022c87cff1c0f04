/** A player who has met a monster knows how its shown wind-up goes on. */
import type { AttackDef, Content } from '../content/index.ts';
import { middleOf } from '../entities/index.ts';
import { centreOf, distance, type Point, type Rect, type Size, sideOf, toward } from '../rules/geometry.ts';
import { rotated } from '../rules/trig.ts';
import { px, TICK_SECONDS, ticks } from '../rules/units.ts';
import { logAt } from '../systems/index.ts';
import type { SeenHazard, SeenMonster } from './view.ts';

/** Something that will hurt between two ticks. */
export interface Threat {
  size: Size;
  middleAt(tick: number): Point;
  from: number;
  until: number;
}

/** `drift` is in pixels a tick. */
class Drifting implements Threat {
  constructor(
    private readonly start: Point,
    readonly size: Size,
    private readonly drift: Point,
    readonly from: number,
    readonly until: number,
  ) {}

  middleAt(tick: number): Point {
    const { start, drift, from } = this;
    return { x: start.x + drift.x * (tick - from), y: start.y + drift.y * (tick - from) };
  }
}

function moving({ x, y }: Point, { w, h }: Size, drift: Point, from: number, lasts: number): Threat {
  return new Drifting({ x, y }, { w, h }, drift, from, from + lasts);
}

function still(zone: Rect, from: number, lasts: number): Threat {
  return moving(centreOf(zone), zone, { x: 0, y: 0 }, from, lasts);
}

function paceOf({ speed }: { speed: number }): number {
  return px(speed) * TICK_SECONDS;
}

/** Each shot of a volley: when it leaves, and how far through the sweep, from −½ to ½. */
function volleyOf({ count, everyMs }: Extract<AttackDef, { kind: 'bolt' | 'wave' }>, release: number) {
  return Array.from({ length: count }, (_, shot) => ({
    leaves: release + shot * ticks(everyMs),
    swept: count > 1 ? shot / (count - 1) - 0.5 : 0,
  }));
}

export function threatsOfAttack(content: Content, now: number, monster: SeenMonster): Threat[] {
  const { attack, size } = monster;
  if (!attack || attack.phase === 'recover') return [];
  const def = content.attacks.get(attack.id);
  const release = now - attack.ticks + (attack.phase === 'windup' ? attack.length : 0);
  if (def.kind === 'bolt') {
    const heart = middleOf(monster, size);
    const [line, sweep] = [toward(heart, attack.aim, paceOf(def)), -sideOf(heart, attack.aim) * def.sweepTurns];
    return volleyOf(def, release).map(({ leaves, swept }) =>
      moving(heart, def.sizePx, rotated(line, swept * sweep), leaves, ticks(def.lifeMs)),
    );
  }
  if (def.kind === 'wave') {
    const [start, lasts] = [middleOf(monster, def.sizePx), px(def.distance) / paceOf(def)];
    return (def.bothSides ? [-1, 1] : [sideOf(monster, attack.aim)]).flatMap((side) =>
      volleyOf(def, release).map(({ leaves }) =>
        moving(start, def.sizePx, { x: side * paceOf(def), y: 0 }, leaves, lasts),
      ),
    );
  }
  if (def.kind === 'charge' || def.kind === 'dive') {
    const [heart, end] = [middleOf(monster, size), def.kind === 'dive' ? attack.aim : middleOf(attack.aim, size)];
    const lasts = distance(heart, end) / paceOf(def);
    return [moving(heart, size, toward(heart, end, paceOf(def)), Math.max(now, release), lasts)];
  }
  const from = release + ticks('flightMs' in def ? def.flightMs : 0);
  const lastsMs = ('strikeMs' in def ? def.strikeMs : 0) + ('lingerMs' in def ? def.lingerMs : 0);
  return attack.zone ? [still(attack.zone, from, ticks(lastsMs))] : [];
}

export function threatOfHazard(now: number, hazard: SeenHazard): Threat {
  const { motion, size, ticksLeft } = hazard;
  if (motion.kind === 'spore') return still(motion.zone, now + ticksLeft, motion.lingerTicks);
  const drift = { x: 'vx' in motion ? motion.vx * TICK_SECONDS : 0, y: 'vy' in motion ? motion.vy * TICK_SECONDS : 0 };
  return moving(hazard, size, drift, now, ticksLeft);
}

export function threatOfLog(content: Content, now: number, pivot: Point, clockTicks: number): Threat {
  return {
    size: content.rules.devices.log.sizePx,
    from: now,
    until: Number.POSITIVE_INFINITY,
    middleAt(tick) {
      return logAt(content, pivot, clockTicks + tick - now);
    },
  };
}
