import { type Body, noSteering, type Runner, type Steering } from '../entities/index.ts';
import { lengthOf, type Point, type Rect } from '../rules/geometry.ts';
import { px, TICK_SECONDS } from '../rules/units.ts';
import { copyRunner, stepRunner } from '../systems/index.ts';
import { type Dangers, MARGIN } from './dangers.ts';
import type { Ground } from './ground.ts';
import type { Threat } from './threats.ts';
import type { Course } from './travel.ts';

const LOOK_AHEAD_TICKS = 110;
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
  private readonly steering = noSteering();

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
    const { steering } = this;
    steering.move = tick < runFor ? move : 0;
    steering.jumpPressed = false;
    steering.jumpHeld = false;
    for (const at of jumpsAt) {
      steering.jumpPressed ||= tick === at;
      steering.jumpHeld ||= tick >= at;
    }
    steering.dropPressed = drops && tick === 0;
    return steering;
  }
}

/** More than corners and ledges ever add to a run, in pixels. */
const SLACK_PX = px(2);

/** The most that the hero can go sideways in a tick, in pixels. */
function strideOf({ rules }: Ground, { body }: Runner): number {
  return Math.max(px(rules.runSpeed), Math.abs(body.vx)) * TICK_SECONDS;
}

/** All that the hero could get to while it looks ahead. */
function rangeOf(ground: Ground, runner: Runner): Rect {
  const { rules } = ground;
  const { body } = runner;
  const sideways = strideOf(ground, runner) * LOOK_AHEAD_TICKS + SLACK_PX;
  const jumpSpeed = Math.sqrt(
    2 * rules.gravity * Math.max(rules.jumpHeight, rules.airJumpHeight, rules.stalk.heldHeight),
  );
  const upSpeed = Math.max(px(jumpSpeed), px(rules.updraft.speed), -body.vy);
  const up = upSpeed * LOOK_AHEAD_TICKS * TICK_SECONDS + SLACK_PX;
  const down = px(rules.maxFallSpeed) * LOOK_AHEAD_TICKS * TICK_SECONDS + SLACK_PX;
  return { x: body.x - sideways, y: body.y - up, w: 2 * sideways, h: up + down };
}

/** The moment from which a bot looks ahead. */
export class Lookahead {
  /** Counted from now. */
  private lastTickOfDanger = 0;
  private spikesInRange: boolean | undefined;

  constructor(
    private readonly ground: Ground,
    private readonly runner: Runner,
    now: number,
    threats: readonly Threat[],
    private readonly goal: Point,
    private readonly dangers: Dangers,
  ) {
    const { hurtBoxPx } = ground.rules;
    const stride = strideOf(ground, runner);
    const beside = hurtBoxPx.w / 2 + MARGIN.px + SLACK_PX;
    const inReach: Threat[] = [];
    for (const threat of threats) {
      const ahead = Math.min(threat.until + MARGIN.ticks - now, LOOK_AHEAD_TICKS);
      if (ahead <= 0 || threat.gapTo(runner.body.x, now + 1, now + ahead) >= stride * ahead + beside) continue;
      inReach.push(threat);
      this.lastTickOfDanger = Math.max(this.lastTickOfDanger, ahead);
    }
    dangers.begin(now, inReach, hurtBoxPx);
  }

  isSafe(course: Course): boolean {
    const forTicks = this.hasSpikes ? LOOK_AHEAD_TICKS : this.lastTickOfDanger;
    return forTicks === 0 || this.regretOf(course.fork(), forTicks, 0, DANGER_PX) === 0;
  }

  /** The sidestep that is least in danger and, of those, stays nearest the goal. One under way wins a tie. */
  bestDodge(underWay: Course | null): Course | null {
    let best: Course | null = null;
    let least = Number.POSITIVE_INFINITY;
    if (underWay) [best, least] = [underWay, this.regretOf(underWay.fork(), LOOK_AHEAD_TICKS, 1, least)];
    for (const sidestep of SIDESTEPS) {
      const regret = this.regretOf(new Dodge(sidestep), LOOK_AHEAD_TICKS, 1, least);
      if (regret < least) [best, least] = [new Dodge(sidestep), regret];
    }
    return best;
  }

  private get hasSpikes(): boolean {
    this.spikesInRange ??= this.ground.terrain.hasSpikesIn(rangeOf(this.ground, this.runner));
    return this.spikesInRange;
  }

  private isHurt(body: Body, ahead: number): boolean {
    const { hurtBoxPx } = this.ground.rules;
    if (ahead <= this.lastTickOfDanger && this.dangers.hurt(body, ahead)) return true;
    return this.hasSpikes && this.ground.terrain.pricks(body.x, body.y, hurtBoxPx);
  }

  /** Plays a course in the mind, with the real movement code. Gives up once it cannot end better than `toBeat`. */
  private regretOf(imagined: Course, forTicks: number, pullOfGoal: number, toBeat: number): number {
    const { rules, terrain } = this.ground;
    const { x, y } = this.goal;
    const runner = copyRunner(this.runner);
    const { body } = runner;
    const stride = strideOf(this.ground, runner);
    let regret = 0;
    let hasSettled = false;
    for (let ahead = 1; ahead <= forTicks; ahead++) {
      const steering = imagined.steer(runner);
      const isIdle = staysPut(runner, steering);
      // One idle tick settles the legs, and shows that the floor holds. More would change nothing.
      if (!(isIdle && hasSettled)) stepRunner(rules, terrain, runner, steering);
      hasSettled = isIdle;
      if (this.isHurt(body, ahead)) regret += DANGER_PX;
      regret += pullOfGoal * lengthOf(body.x - x, body.y - y);
      const toCome = pullOfGoal * leastDistances(Math.abs(body.x - x) - SLACK_PX, stride, forTicks - ahead);
      if (regret + toCome >= toBeat) return regret + toCome;
    }
    return regret;
  }
}

/** What the distances to a goal add up to over so many ticks, for one who runs straight at it. */
function leastDistances(gap: number, stride: number, forTicks: number): number {
  const running = Math.min(forTicks, Math.floor(gap / stride));
  return running > 0 ? running * (gap - (stride * (running + 1)) / 2) : 0;
}

function staysPut({ body, legs }: Runner, { move, jumpPressed, dropPressed, dropHeld }: Steering): boolean {
  return (
    body.grounded && body.vx === 0 && legs.bufferTicks === 0 && move === 0 && !jumpPressed && !dropPressed && !dropHeld
  );
}
