import { type Body, noSteering, type Runner, type Steering } from '../entities/index.ts';
import { lengthOf, type Point, type Rect } from '../rules/geometry.ts';
import { px, TICK_SECONDS } from '../rules/units.ts';
import { copyRunner, stepRunner } from '../systems/index.ts';
import type { Ground } from './ground.ts';
import type { Threat } from './threats.ts';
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
  ...[[], [0], [25], [0, 40]].flatMap((jumpsAt) =>
    RUNS.map(({ move, runFor }) => ({ move, runFor, jumpsAt, drops: false })),
  ),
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
    for (const at of jumpsAt) {
      steering.jumpPressed ||= tick === at;
      steering.jumpHeld ||= tick >= at;
    }
    steering.dropPressed = drops && tick === 0;
    return steering;
  }
}

/** Where the hero's middle would be hurt: within `reachX` and `reachY` of a point. */
interface Danger {
  x: number;
  y: number;
  reachX: number;
  reachY: number;
}

/** All that the hero could get to while it looks ahead. */
function rangeOf({ rules }: Ground, { body }: Runner): Rect {
  const far = (speed: number): number => speed * LOOK_AHEAD_TICKS * TICK_SECONDS + px(2);
  const sideways = far(Math.max(px(rules.runSpeed), Math.abs(body.vx)));
  const jumpSpeed = Math.sqrt(2 * rules.gravity * Math.max(rules.jumpHeight, rules.airJumpHeight));
  const up = far(Math.max(px(jumpSpeed), px(rules.updraft.speed), -body.vy));
  return { x: body.x - sideways, y: body.y - up, w: 2 * sideways, h: up + far(px(rules.maxFallSpeed)) };
}

/** The moment from which a bot looks ahead. */
export class Lookahead {
  private readonly dangersByTick: (readonly Danger[] | undefined)[] = [];
  private spikesInRange: boolean | undefined;

  constructor(
    private readonly ground: Ground,
    private readonly runner: Runner,
    private readonly now: number,
    private readonly threats: readonly Threat[],
    private readonly goal: Point,
  ) {}

  isSafe(course: Course): boolean {
    return this.regretOf(course, this.hasSpikes ? LOOK_AHEAD_TICKS : this.lastTickOfDanger(), 0, DANGER_PX) === 0;
  }

  /** The sidestep that is least in danger and, of those, stays nearest the goal. One under way wins a tie. */
  bestDodge(underWay: Course | null): Course | null {
    let best: Course | null = null;
    let least = Number.POSITIVE_INFINITY;
    for (const course of [...(underWay ? [underWay] : []), ...SIDESTEPS.map((sidestep) => new Dodge(sidestep))]) {
      const regret = this.regretOf(course, LOOK_AHEAD_TICKS, 1, least);
      if (regret < least) [best, least] = [course, regret];
    }
    return best;
  }

  private get hasSpikes(): boolean {
    this.spikesInRange ??= this.ground.terrain.hasSpikesIn(rangeOf(this.ground, this.runner));
    return this.spikesInRange;
  }

  /** Counted from now. */
  private lastTickOfDanger(): number {
    const last = this.threats.reduce((latest, { until }) => Math.max(latest, until + MARGIN.ticks - this.now), 0);
    return Math.min(last, LOOK_AHEAD_TICKS);
  }

  /** Worked out once, for all the courses that are tried. */
  private dangersAt(ahead: number): readonly Danger[] {
    const known = this.dangersByTick[ahead - 1];
    if (known) return known;
    const tick = this.now + ahead;
    const hero = this.ground.rules.hurtBoxPx;
    const dangers: Danger[] = [];
    for (const threat of this.threats) {
      const { from, until } = threat;
      if (tick < from - MARGIN.ticks || tick > until + MARGIN.ticks) continue;
      const { x, y, w, h } = threat.boxAt(tick);
      const [reachX, reachY] = [(w + hero.w) / 2 + MARGIN.px, (h + hero.h) / 2 + MARGIN.px];
      dangers.push({ x: x + w / 2, y: y + h / 2, reachX, reachY });
    }
    this.dangersByTick[ahead - 1] = dangers;
    return dangers;
  }

  private isHurt(body: Body, ahead: number): boolean {
    const { hurtBoxPx } = this.ground.rules;
    for (const { x, y, reachX, reachY } of this.dangersAt(ahead)) {
      if (Math.abs(x - body.x) < reachX && Math.abs(y - body.y + hurtBoxPx.h / 2) < reachY) return true;
    }
    return this.hasSpikes && this.ground.terrain.pricks(body.x, body.y, hurtBoxPx);
  }

  /** Plays a course in the mind, with the real movement code. Gives up once it is no better than `toBeat`. */
  private regretOf(course: Course, forTicks: number, pullOfGoal: number, toBeat: number): number {
    const { rules, terrain } = this.ground;
    const { x, y } = this.goal;
    const runner = copyRunner(this.runner);
    const { body } = runner;
    const imagined = course.fork();
    let regret = 0;
    let hasSettled = false;
    for (let ahead = 1; ahead <= forTicks && regret < toBeat; ahead++) {
      const steering = imagined.steer(runner);
      const isIdle = staysPut(runner, steering);
      // One idle tick settles the legs, and shows that the floor holds. More would change nothing.
      if (!(isIdle && hasSettled)) stepRunner(rules, terrain, runner, steering);
      hasSettled = isIdle;
      if (this.isHurt(body, ahead)) regret += DANGER_PX;
      regret += pullOfGoal * lengthOf(body.x - x, body.y - y);
    }
    return regret;
  }
}

function staysPut({ body, legs }: Runner, { move, jumpPressed, dropPressed, dropHeld }: Steering): boolean {
  return (
    body.grounded && body.vx === 0 && legs.bufferTicks === 0 && move === 0 && !jumpPressed && !dropPressed && !dropHeld
  );
}
