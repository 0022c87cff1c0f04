import type { Content } from '../content/index.ts';
import { type Command, noSteering, type Steering } from '../entities/index.ts';
import { contains, distance, distanceToRect, inflate, minBy, type Point } from '../rules/geometry.ts';
import { pickWeighted, type Rng } from '../rules/rng.ts';
import { TILE, ticks } from '../rules/units.ts';
import { Dangers } from './dangers.ts';
import { Lookahead } from './dodge.ts';
import { type Errand, Errands } from './errands.ts';
import { inTheWay, isHomeward, onward } from './explore.ts';
import { quickest, stationIn } from './fight.ts';
import { beyond, type Ground, GroundCache } from './ground.ts';
import { Laps } from './laps.ts';
import { LateJumps, LateSight } from './lateness.ts';
import { Pauses } from './pauses.ts';
import type { Profile } from './profiles.ts';
import { cureAtHand } from './rescue.ts';
import { eased, heldBack } from './restraint.ts';
import { Ringer } from './ringer.ts';
import { RuleKeeper } from './roomRules.ts';
import { wantsToHop } from './stances.ts';
import { commandsFor } from './steering.ts';
import { type Threat, ThreatTracker } from './threats.ts';
import { type Course, Route } from './travel.ts';
import type { SeenRoom, View } from './view.ts';

const THINK_EVERY_TICKS = 8;
/** When its way has not been safe for this long, it takes that way all the same, for a time. */
const PATIENCE = { waitsMs: 20_000, daresMs: 2000 };

/** In a search, the far end of a room draws it far more than the middle. */
function lureOf(ticksAway: number): number {
  const square = ticksAway * ticksAway;
  return square * square;
}

/** What is worth stopping for: not what shows beyond a wall. */
function inPlay(view: View, room: SeenRoom | undefined): View {
  if (!room) return { ...view, monsters: inTheWay(view) };
  if (view.isSealedIn || view.monsters.length + view.pickups.length === 0) return view;
  const monsters = view.monsters.filter((monster) => contains(room.bounds, monster));
  const pickups = view.pickups.filter((pickup) => contains(room.bounds, pickup));
  return { ...view, monsters, pickups };
}

/** For a bot that takes over in a corridor, and so has left no room. */
function nearestEntered({ rooms, hero }: View): SeenRoom | undefined {
  const known = rooms.filter(({ entered }) => entered);
  return minBy(known, ({ bounds }) => distanceToRect(hero.body, bounds));
}

/** Plays the real-time game: chooses where to go, goes there, and steps out of harm's way. */
export class RealTimePlayer {
  private readonly grounds: GroundCache;
  private readonly dangers = new Dangers();
  private readonly laps = new Laps();
  private readonly keeper = new RuleKeeper();
  private readonly tracker: ThreatTracker;
  private readonly errands: Errands;
  private readonly ringer: Ringer;
  private readonly sight: LateSight;
  private readonly jumps: LateJumps;
  private readonly pauses: Pauses;
  /** In a corridor, the room that was left. */
  private roomId: number | null = null;
  private route: Route | null = null;
  private dodge: Course | null = null;
  private knownThreats = 0;
  private safeAtTick: number | null = null;
  private errand: Errand | null = null;
  /** The top hatch of the room below, which is entered by dropping through it. */
  private hatch: Point | null = null;

  constructor(
    private readonly content: Content,
    private readonly profile: Profile,
    private readonly rng: Rng,
    acts: number,
  ) {
    this.errands = new Errands(content, profile, acts);
    this.ringer = new Ringer(content, profile);
    this.sight = new LateSight(profile);
    this.jumps = new LateJumps(profile, rng);
    this.pauses = new Pauses(rng);
    this.grounds = new GroundCache(content);
    this.tracker = new ThreatTracker(content, profile, rng);
  }

  play(view: View): Command[] {
    const { hero } = view;
    const threats = this.tracker.watch(view);
    const isNews = threats > this.knownThreats;
    this.knownThreats = threats;
    this.roomId = view.roomId ?? this.roomId;
    this.sight.note(view);
    if (isNews || !this.route || view.tick % THINK_EVERY_TICKS === 0)
      this.think(this.sight.of(view), this.tracker.threatsIn(view));
    const holdsBell = this.profile.plans && this.keeper.holdsBell(view);
    if (!holdsBell && this.ringer.presses(view)) return [{ type: 'ringBell' }];
    if (this.errand?.warpTo !== undefined) return this.warp(this.errand.warpTo);

    const steering = this.jumps.pressed(this.steer(view));
    if (this.profile.plans && threats === 0 && wantsToHop(this.content, view)) steering.jumpPressed = true;
    if (this.hatch && hero.body.grounded && distance(hero.body, this.hatch) < TILE / 2) steering.dropPressed = true;
    const commands = commandsFor(hero.steering, steering);
    if (this.profile.plans) for (const cure of cureAtHand(this.content, view)) commands.push(cure);
    if (this.usesWhatIsInReach(view)) commands.push({ type: 'interact' });
    return commands;
  }

  /** After a ring it steers the way that it faces, and thinks afresh. */
  restartTime({ hero }: View): Command[] {
    this.route = null;
    this.dodge = null;
    this.safeAtTick = null;
    return [{ type: 'move', direction: hero.facing }];
  }

  private steer({ hero, movement }: View): Steering {
    if (!this.route) return noSteering();
    const { ground } = this.route;
    const able = movement();
    const runner = heldBack(ground, able, hero);
    return eased(ground, able, runner, (this.dodge ?? this.route).steer(runner));
  }

  private usesWhatIsInReach(view: View): boolean {
    const { usable } = view;
    if (!usable?.ready) return false;
    if (usable.kind === 'milestone') return isHomeward(view);
    if (usable.kind === 'boxes') return !this.errand?.savesChest;
    if (usable.kind !== this.errand?.use) return false;
    this.errands.noteVisit(usable.kind);
    this.errand = null;
    return true;
  }

  private warp(room: number): Command[] {
    this.errand = null;
    this.route = null;
    this.dodge = null;
    return [{ type: 'warp', room }];
  }

  private think(view: View, threats: readonly Threat[]): void {
    const room = view.rooms.find(({ id }) => id === this.roomId) ?? nearestEntered(view);
    this.ringer.consider(view);
    const ground = this.grounds.groundOf(view, room);
    const goal = this.pauses.on(view, this.chooseGoal(view, room, ground) ?? this.search(view, room, ground));
    if (!this.route || this.dodge) this.route = new Route(ground, goal);
    else this.route.aimAt(ground, goal);
    const runner = heldBack(ground, view.movement(), view.hero);
    const lookahead = new Lookahead(ground, runner, view.tick, threats, goal, this.dangers);
    const isCalm = threats.length === 0 && view.hero.body.grounded;
    const waited = view.tick - (this.safeAtTick ?? view.tick);
    const isClear = isCalm || lookahead.isSafe(this.route);
    if (isClear || waited === 0 || waited > ticks(PATIENCE.waitsMs + PATIENCE.daresMs)) this.safeAtTick = view.tick;
    if (isClear || waited > ticks(PATIENCE.waitsMs)) this.dodge = null;
    else if (!this.dodge || !lookahead.isSafe(this.dodge)) this.dodge = lookahead.bestDodge(this.dodge);
  }

  private chooseGoal(view: View, room: SeenRoom | undefined, ground: Ground): Point | undefined {
    this.hatch = null;
    const { plans } = this.profile;
    this.errand = null;
    if (this.profile.runsLaps && view.isSealedIn) return this.laps.endAhead(ground, view.hero.body);
    const station = stationIn(this.content, inPlay(view, room), ground, plans);
    if (plans && view.isSealedIn) return this.keeper.stationIn(view, ground, station);
    if (station || view.isSealedIn) return station;
    const secret = plans && this.keeper.secretToVisit(view);
    if (secret) return secret;
    const boxes = view.boxes.filter((box) => !room || contains(room.bounds, box));
    const box = quickest(ground, view.hero.body, boxes)?.thing;
    if (!room) return box ?? onward(view, ground);
    this.errand = this.errands.next(view, room);
    const { door, use } = this.errand;
    if (!door) return use ? view.fixtures.find((at) => at.kind === use && contains(room.bounds, at)) : box;
    const goal = beyond(view, door);
    if (door.side === 'bottom') this.hatch = goal;
    return goal;
  }

  /** With nothing in sight it goes on to where it was going, and then to some far part of the room. */
  private search({ hero }: View, room: SeenRoom | undefined, ground: Ground): Point {
    const { route } = this;
    if (route?.ground.graph === ground.graph && distance(hero.body, route.goal) > TILE) return route.goal;
    const here = ground.graph.spotFor(hero.body);
    const inside = inflate(room?.bounds ?? ground.terrain.bounds, -TILE);
    const spots = here
      ? ground.graph.roundTripsFrom(here).filter((spot) => spot !== here && contains(inside, spot))
      : [];
    if (!here || spots.length === 0) return { x: hero.body.x, y: hero.body.y };
    const costs = ground.graph.costsFrom(here);
    return pickWeighted(this.rng, spots, ({ index }) => lureOf(costs[index] ?? 0));
  }
}
