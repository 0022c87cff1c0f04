import { noSteering, type Runner, type Steering } from '../entities/index.ts';
import { boxOnFeet, distance, type Point, type Rect } from '../rules/geometry.ts';
import { copyRunner, stepRunner } from '../systems/index.ts';
import type { Ground } from './atlas.ts';
import type { Threat } from './foresight.ts';
import type { Course } from './travel.ts';

const LOOK_AHEAD_TICKS = 110;
/** No player shaves a blow by a pixel or a tick. */
const MARGIN = { px: 6, ticks: 6 };
/** Each tick in danger counts as this many pixels from the goal, so that safety always comes first. */
const DANGER_PX = 100_000;

interface Sidestep {
  move: number;
  /** For how many ticks it runs, and on which it jumps or drops. */
  runFor: number;
  jumpsAt: readonly number[];
  drops: boolean;
}

const RUNS = [
  { move: 0, runFor: 0 },
  ...[12, 24, 40, 70].flatMap((runFor) => [-1, 1].map((move) => ({ move, runFor }))),
];

const SIDESTEPS: readonly Sidestep[] = [
  ...[[], [0], [25], [0, 40]].flatMap((jumpsAt) => RUNS.map((run) => ({ ...run, jumpsAt, drops: false }))),
  { move: 0, runFor: 0, jumpsAt: [], drops: true },
];

class Dodge implements Course {
  constructor(
    private readonly sidestep: Sidestep,
    private tick = 0,
  ) {}

  fork(): Dodge {
    return new Dodge(this.sidestep, this.tick);
  }

  steer(): Steering {
    const { move, runFor, jumpsAt, drops } = this.sidestep;
    const tick = this.tick++;
    const steering = noSteering();
    steering.move = tick < runFor ? move : 0;
    steering.jumpPressed = jumpsAt.includes(tick);
    steering.jumpHeld = tick >= (jumpsAt[0] ?? Number.POSITIVE_INFINITY);
    steering.dropPressed = drops && tick === 0;
    return steering;
  }
}

/** The moment from which a bot looks ahead. */
export interface Outlook {
  ground: Ground;
  runner: Runner;
  now: number;
  threats: readonly Threat[];
  goal: Point;
}

function reaches({ size, middleAt, from, until }: Threat, tick: number, hero: Rect): boolean {
  if (tick < from - MARGIN.ticks || tick > until + MARGIN.ticks) return false;
  const { x, y } = middleAt(tick);
  return (
    Math.abs(x - hero.x - hero.w / 2) < (size.w + hero.w) / 2 + MARGIN.px &&
    Math.abs(y - hero.y - hero.h / 2) < (size.h + hero.h) / 2 + MARGIN.px
  );
}

/** Plays a course in the mind, with the real movement code. Gives up once it is no better than `toBeat`. */
function regretOf(outlook: Outlook, course: Course, pullOfGoal: number, toBeat: number): number {
  const { ground, now, threats, goal } = outlook;
  const runner = copyRunner(outlook.runner);
  const imagined = course.fork();
  let regret = 0;
  for (let tick = now + 1; tick <= now + LOOK_AHEAD_TICKS && regret < toBeat; tick++) {
    stepRunner(ground.rules, ground.terrain, runner, imagined.steer(runner));
    const hero = boxOnFeet(runner.body, ground.rules.hurtBoxPx);
    const isPricked = ground.terrain.pricks(runner.body.x, runner.body.y, ground.rules.hurtBoxPx);
    if (isPricked || threats.some((threat) => reaches(threat, tick, hero))) regret += DANGER_PX;
    regret += pullOfGoal * distance(runner.body, goal);
  }
  return regret;
}

export function isSafe(outlook: Outlook, course: Course): boolean {
  return regretOf(outlook, course, 0, DANGER_PX) === 0;
}

/** The sidestep that is least in danger and, of those, stays nearest the goal. One under way wins a tie. */
export function bestDodge(outlook: Outlook, underWay: Course | null): Course | null {
  let best: Course | null = null;
  let least = Number.POSITIVE_INFINITY;
  for (const course of [...(underWay ? [underWay] : []), ...SIDESTEPS.map((sidestep) => new Dodge(sidestep))]) {
    const regret = regretOf(outlook, course, 1, least);
    if (regret < least) [best, least] = [course, regret];
  }
  return best;
}
