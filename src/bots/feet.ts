import type { Content } from '../content/index.ts';
import { type Command, noSteering } from '../entities/index.ts';
import { contains, distance, inflate, type Point } from '../rules/geometry.ts';
import { pick, type Rng } from '../rules/rng.ts';
import { TILE } from '../rules/units.ts';
import { Atlas, beyond, type Ground } from './atlas.ts';
import { bestDodge, isSafe } from './dodge.ts';
import { inTheWay, nextErrand, onward } from './explore.ts';
import { quickest, stationIn } from './fight.ts';
import { commandsFor } from './hands.ts';
import type { Profile } from './profiles.ts';
import { Lookout, type Threat } from './threats.ts';
import { type Course, Route } from './travel.ts';
import type { SeenRoom, View } from './view.ts';

const THINK_EVERY_TICKS = 8;

/** Plays the real-time game: chooses where to go, goes there, and steps out of harm's way. */
export class Feet {
  private readonly atlas: Atlas;
  private readonly lookout: Lookout;
  /** In a corridor, the room that was left. */
  private roomId: number | null = null;
  private route: Route | null = null;
  private dodge: Course | null = null;
  private knownThreats = 0;
  private isLeaving = false;
  /** The top hatch of the room below, which is entered by dropping through it. */
  private hatch: Point | null = null;

  constructor(
    private readonly content: Content,
    profile: Profile,
    private readonly rng: Rng,
  ) {
    this.atlas = new Atlas(content.rules.movement);
    this.lookout = new Lookout(content, profile, rng);
  }

  play(view: View): Command[] {
    const { hero, usable } = view;
    const threats = this.lookout.watch(view);
    const isNews = threats.length > this.knownThreats;
    this.knownThreats = threats.length;
    this.roomId = view.roomId ?? this.roomId;
    if (isNews || view.tick % THINK_EVERY_TICKS === 0) this.think(view, threats);

    const steering = (this.dodge ?? this.route)?.steer(hero) ?? noSteering();
    if (this.hatch && hero.body.grounded && distance(hero.body, this.hatch) < TILE / 2) steering.dropPressed = true;
    const commands = commandsFor(hero.steering, steering);
    if (usable?.ready && (usable.kind !== 'exit' || this.isLeaving)) commands.push({ type: 'interact' });
    return commands;
  }

  private think(view: View, threats: readonly Threat[]): void {
    const room = view.rooms.find(({ id }) => id === this.roomId) ?? view.rooms.find(({ entered }) => entered);
    const ground = this.atlas.groundOf(view, room);
    const goal = this.chooseGoal(view, room, ground) ?? this.search(view, room, ground);
    if (!this.route || this.dodge) this.route = new Route(ground, goal);
    Object.assign(this.route, { ground, goal });
    const outlook = { ground, goal, threats, runner: view.hero, now: view.tick };
    const isCalm = threats.length === 0 && view.hero.body.grounded;
    if (isCalm || isSafe(outlook, this.route)) this.dodge = null;
    else if (!this.dodge || !isSafe(outlook, this.dodge)) this.dodge = bestDodge(outlook, this.dodge);
  }

  private chooseGoal(view: View, room: SeenRoom | undefined, ground: Ground): Point | undefined {
    this.hatch = null;
    const station = stationIn(this.content, room ? view : { ...view, monsters: inTheWay(view) }, ground);
    if (station || view.barriers.length > 0) return station;
    const box = quickest(ground, view.hero.body, view.boxes)?.thing;
    if (!room) return box ?? onward(view, ground);
    const { door, isLeaving } = nextErrand(view, room);
    this.isLeaving = isLeaving;
    if (!door) return isLeaving && view.gate ? view.gate : box;
    const goal = beyond(view, door);
    if (door.side === 'bottom') this.hatch = goal;
    return goal;
  }

  /** With nothing in sight it goes on to where it was going, and then anywhere in the room. */
  private search({ hero }: View, room: SeenRoom | undefined, ground: Ground): Point {
    const { route } = this;
    if (route?.ground === ground && distance(hero.body, route.goal) > TILE) return route.goal;
    const here = ground.graph.spotFor(hero.body);
    const inside = inflate(room?.bounds ?? ground.terrain.bounds, -TILE);
    const spots = here ? ground.graph.roundTripsFrom(here).filter((spot) => contains(inside, spot)) : [];
    return spots.length > 0 ? pick(this.rng, spots) : { ...hero.body };
  }
}
