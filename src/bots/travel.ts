import { type Body, type Move, noSteering, type Runner, type Steering } from '../entities/index.ts';
import { clamp, minBy, type Point } from '../rules/geometry.ts';
import { px, tileOf } from '../rules/units.ts';
import { type Link, type Spot, steeringOf, tryMove } from '../systems/index.ts';
import type { Ground } from './ground.ts';

/** A way of steering that can be tried in the mind before it is played. */
export interface Course {
  /** What to press this tick. */
  steer(runner: Runner): Steering;
  /** A copy that goes on from here, and leaves this one as it is. */
  fork(): Course;
}

/** The stick is eased off over this distance, so as to stop on the spot. */
const BRAKING_PX = 18;
const ARRIVED_PX = 3;
const DIVES_WITHIN_PX = px(3);
/** A leap is sized up this often while walking to its take-off. */
const SIZE_UP_EVERY = 4;

/** Ways off an updraft: ride it for a time, then steer for a time. */
const DRIFTS = [0, 40, 90].flatMap((steerFrom) =>
  [30, 60, 160].flatMap((lasts) =>
    ([-1, 1] as const).map(
      (direction): Move => ({ start: 'walk', direction, steerFrom, steerUntil: steerFrom + lasts }),
    ),
  ),
);

function headFor(from: Body, x: number): Steering {
  const steering = noSteering();
  steering.move = clamp((x - from.x) / BRAKING_PX, -1, 1);
  return steering;
}

function hasArrived(body: Body, x: number): boolean {
  return Math.abs(x - body.x) <= ARRIVED_PX;
}

function dropThrough(): Steering {
  return { ...noSteering(), dropPressed: true };
}

/** Follows the jump graph to a goal. */
export class Route implements Course {
  private readonly steering = noSteering();
  private leap: Move | null = null;
  private leapTicks = 0;
  /** Into the leap, or since the last one. */
  private ticks = 0;
  /** Points come in many shapes, which are slow to read on every tick. */
  private goalX = 0;
  private goalSpot: Spot | undefined;

  constructor(
    public ground: Ground,
    public goal: Point,
  ) {
    this.aimAt(ground, goal);
  }

  aimAt(ground: Ground, goal: Point): void {
    this.ground = ground;
    this.goal = goal;
    this.goalX = goal.x;
    this.goalSpot = ground.graph.spotFor(goal);
  }

  fork(): Route {
    const copy = new Route(this.ground, this.goal);
    copy.leap = this.leap;
    copy.leapTicks = this.leapTicks;
    copy.ticks = this.ticks;
    return copy;
  }

  steer(runner: Runner): Steering {
    const steering = this.follow(runner);
    if (this.ground.terrain.waters && !this.leap) steering.dropHeld = this.dives(runner.body);
    return steering;
  }

  /** The tide would keep it from a goal or a hatch that is under water. */
  private dives(body: Body): boolean {
    const { terrain, graph } = this.ground;
    const { goalSpot } = this;
    const here = graph.spotForBody(body);
    if (!terrain.waters || !here || !goalSpot || terrain.waters.depthAt(here.x, here.y) <= 0) return false;
    if (graph.nextLink(here, goalSpot)?.move?.start === 'drop') return true;
    const isOnBed = here.floor === goalSpot.floor && terrain.isSolid(tileOf(here.x), tileOf(here.y));
    return isOnBed && Math.abs(body.x - goalSpot.x) < DIVES_WITHIN_PX;
  }

  private follow(runner: Runner): Steering {
    const { body } = runner;
    this.ticks += 1;
    const { terrain, graph } = this.ground;
    const isLifted =
      !body.grounded && (terrain.lifts(body.x, body.y) || (body.vy > 0 && terrain.springs(body.x, body.y)));
    if ((body.grounded || isLifted) && this.ticks > this.leapTicks) this.leap = null;
    if (this.leap) return steeringOf(this.leap, this.ticks, runner, this.steering);
    const here = graph.spotForBody(body);
    const goal = this.goalSpot;
    const drift = goal && isLifted && this.driftOff(runner, goal);
    if (drift) return drift;
    const link = here && goal && graph.nextLink(here, goal);
    if (!link && !hasArrived(body, this.goalX)) return headFor(body, this.goalX);
    if (!link) return here && this.ridesOver(body, here) ? dropThrough() : noSteering();
    if (!link.move) return headFor(body, link.to.x);
    if (!body.grounded) return headFor(body, link.from.x);
    return this.takeOff(runner, link, link.move);
  }

  /** Leaps on the run if that will land well, and otherwise makes for the middle of the tile, from where it must. */
  private takeOff(runner: Runner, { from, to }: Link, move: Move): Steering {
    const { rules, terrain, graph } = this.ground;
    const end = this.ticks % SIZE_UP_EVERY === 0 && tryMove(rules, terrain, runner, move);
    // Afloat, it is as good as on the floor below.
    const landing = end ? (terrain.waters ? graph.spotFor(end.feet) : graph.spotAt(end.feet)) : undefined;
    if (!end || landing?.floor !== to.floor) {
      const { body } = runner;
      return hasArrived(body, from.x) && this.ridesOver(body, from) ? dropThrough() : headFor(body, from.x);
    }
    return this.begin(runner, move, end.ticks);
  }

  /** The graph has no spot on a moving roof, and takes its rider to be on the floor below. */
  private ridesOver(body: Body, spot: Spot): boolean {
    return body.grounded && !this.ground.terrain.waters && spot.y - body.y > px(1);
  }

  /** The graph has no spot in an updraft or on a stalk, so one who is caught up in it picks a landing and keeps to it. */
  private driftOff(runner: Runner, goal: Spot): Steering | undefined {
    const { rules, terrain, graph } = this.ground;
    const landings = DRIFTS.flatMap((move) => {
      const end = tryMove(rules, terrain, runner, move);
      const spot = end && graph.spotAt(end.feet);
      return spot ? { move, ticks: end.ticks, spot } : [];
    });
    const best = minBy(landings, ({ ticks, spot }) => ticks + graph.cost(spot, goal));
    return best && this.begin(runner, best.move, best.ticks);
  }

  private begin(runner: Runner, move: Move, lasts: number): Steering {
    this.leap = move;
    this.leapTicks = lasts - 1;
    this.ticks = 0;
    return steeringOf(move, 0, runner);
  }
}
