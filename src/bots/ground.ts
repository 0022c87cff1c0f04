import type { Content, MovementRules } from '../content/index.ts';
import type { Door } from '../entities/index.ts';
import { centreOf, clamp, inflate, type Point, type Rect, union } from '../rules/geometry.ts';
import { px, TILE } from '../rules/units.ts';
import { JumpGraph, repertoireOf, Terrain, Waters } from '../systems/index.ts';
import type { SeenRoom, View } from './view.ts';

/** Where a bot is, as it knows it. */
export interface Ground {
  /** The hero's own; or the plain ones, where those reach more. */
  rules: MovementRules;
  /** As it is now; the graph counts on every ledge being there, as it soon is again. */
  terrain: Terrain;
  graph: JumpGraph;
}

/** Where to stand at the far end of a door's passage: in the next room's doorway, or on its hatch. */
export function beyond(view: View, { side, to, rect }: Door): Point {
  const { x, y, w, h } = view.rooms.find(({ id }) => id === to)?.bounds ?? rect;
  const across = centreOf(rect).x - TILE / 2;
  if (side === 'top') return { x: across, y: y + h - px(1) };
  if (side === 'bottom') return { x: across, y };
  return { x: clamp(across, x + TILE / 2, x + w - TILE / 2), y: rect.y + rect.h };
}

function areaOf(view: View, { bounds, doors }: SeenRoom): Rect {
  const ends = view.isSealedIn ? [] : doors.map((door) => beyond(view, door));
  return ends.map(({ x, y }) => ({ x, y: y - px(1), w: px(1), h: px(1) })).reduce(union, bounds);
}

function isNextToBoss({ rooms }: View, { doors }: SeenRoom): boolean {
  return rooms.some(({ id, kind }) => kind === 'boss' && doors.some(({ to }) => to === id));
}

/** For each spot, whether there is a way from here to it, and whether there is one back. */
function waysOf({ graph }: Ground, from: Point): boolean[] {
  const here = graph.spotFor(from);
  if (!here) return [];
  const there = graph.costsFrom(here);
  return graph.spots.flatMap((spot) => [Number.isFinite(there[spot.index]), Number.isFinite(graph.cost(spot, here))]);
}

/** In open land it looks at the ground afresh each time it has come this far. */
const STRETCH_PX = px(4);
/** Further than it can get from a room while it looks ahead. */
const SURROUND_PX = px(24);
const ROOMS_KEPT = 8;

/** Works out the ways of the place that a bot is in, and keeps them for when it is back. */
export class GroundCache {
  private readonly rooms = new Map<string, Ground>();
  /** A sealed room or a stretch of land is not met again, so only the latest is kept. */
  private readonly passing = new Map<string, Ground>();
  private latest: { room: SeenRoom | undefined; rules: MovementRules; isSealedIn: boolean; ground: Ground } | null =
    null;
  private crumbled: { whole: Ground; fallen: string; ground: Ground } | null = null;

  constructor(private readonly content: Content) {}

  /** Of a room, with its doors and ledges as they are now; without one, of the open land in sight. */
  groundOf(view: View, room: SeenRoom | undefined): Ground {
    const whole = this.wholeGroundOf(view, room);
    if (whole.terrain.waters) whole.terrain.waters.clockTicks = view.clockTicks;
    if (view.fallenLedges.length === 0) return whole;
    const fallen = view.fallenLedges.map(({ column, row }) => `${column},${row}`).join();
    if (this.crumbled?.whole !== whole || this.crumbled.fallen !== fallen) {
      const terrain = new Terrain(view.drawMap(), view.barriers, view.fallenLedges, whole.terrain.bounds);
      this.crumbled = { whole, fallen, ground: { ...whole, terrain } };
    }
    return this.crumbled.ground;
  }

  private wholeGroundOf(view: View, room: SeenRoom | undefined): Ground {
    const rules = view.movement();
    const { latest } = this;
    // In a room, all that the key below is made of changes with the minimap or the rules.
    if (room && latest?.room === room && latest.rules === rules && latest.isSealedIn === view.isSealedIn)
      return latest.ground;
    const ground = this.recall(view, room, rules);
    if (latest && latest.ground !== ground) latest.ground.graph.forgetWays();
    this.latest = { room, rules, isSealedIn: view.isSealedIn, ground };
    return ground;
  }

  private recall(view: View, room: SeenRoom | undefined, rules: MovementRules): Ground {
    const where = room
      ? `room ${room.id} ${view.isSealedIn} ${view.isBossDoorOpen && isNextToBoss(view, room)}`
      : `land ${Math.floor(view.hero.body.x / STRETCH_PX)}`;
    const key = `${where} ${rules.runSpeed} ${rules.airJumps}`;
    const kept = room && !view.isSealedIn ? this.rooms : this.passing;
    const known = kept.get(key);
    if (known) return known;
    const area = room && areaOf(view, room);
    const map = view.drawMap();
    const terrain = new Terrain(map, view.barriers, [], area && inflate(area, SURROUND_PX));
    if (area) terrain.waters = Waters.of(this.content.rules.devices, { ...map, rooms: view.rooms }, area);
    const ground = this.survey(view, terrain, area ?? terrain.bounds);
    this.passing.clear();
    kept.set(key, ground);
    const [oldest = key] = kept.keys();
    if (kept.size > ROOMS_KEPT) kept.delete(oldest);
    return ground;
  }

  private survey({ movement, hero }: View, terrain: Terrain, area: Rect): Ground {
    const plainRules = this.content.rules.movement;
    const groundBy = (rules: MovementRules): Ground => ({
      rules,
      terrain,
      graph: new JumpGraph(repertoireOf(this.content, rules), terrain, area),
    });
    const own = groundBy(movement());
    if (own.rules === plainRules) return own;
    const ownWays = waysOf(own, hero.body);
    if (ownWays.every(Boolean)) return own;
    const plain = groundBy(plainRules);
    return waysOf(plain, hero.body).some((isOpen, index) => isOpen && !ownWays[index]) ? plain : own;
  }
}
