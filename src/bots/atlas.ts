import type { MovementRules } from '../content/index.ts';
import type { Door } from '../entities/index.ts';
import { centreOf, clamp, type Point, union } from '../rules/geometry.ts';
import { px, TILE } from '../rules/units.ts';
import { JumpGraph, Terrain } from '../systems/index.ts';
import type { SeenRoom, View } from './view.ts';

/** A room and the passages from it, as a bot knows them. */
export interface Ground {
  rules: MovementRules;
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

/** Works out each room's ways once with its doors open, and once with them shut. */
export class Atlas {
  private readonly grounds = new Map<string, Ground>();

  constructor(private readonly rules: MovementRules) {}

  groundOf(view: View, room: SeenRoom): Ground {
    const isSealed = view.barriers.length > 0;
    const key = `${room.id} ${isSealed}`;
    const known = this.grounds.get(key);
    if (known) return known;
    const ends = isSealed ? [] : room.doors.map((door) => beyond(view, door));
    const area = ends.map(({ x, y }) => ({ x, y: y - px(1), w: px(1), h: px(1) })).reduce(union, room.bounds);
    const terrain = new Terrain(view.drawMap(), view.barriers);
    const ground = { rules: this.rules, terrain, graph: new JumpGraph(this.rules, terrain, area) };
    this.grounds.set(key, ground);
    return ground;
  }
}
