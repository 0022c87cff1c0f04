import type { ActDef, Content, RoomTemplate } from '../../../content/index.ts';
import type { LevelMap } from '../../../entities/index.ts';
import { minBy } from '../../../rules/geometry.ts';
import { chance, shuffled } from '../../../rules/rng.ts';
import { assemble, type Plan } from './assemble.ts';
import { layOut } from './layout.ts';
import { bossFor, mapStream, regionFor } from './route.ts';

const FIRST_ROOM_CANDIDATES = 6;

/** A boss's own arena; or else a boss room of the region, and if it can be, not another boss's. */
function arenasFor({ bosses, rooms }: Content, boss: string, ofRegion: readonly RoomTemplate[]): RoomTemplate[] {
  const { arena } = bosses.get(boss);
  if (arena) return [rooms.get(arena)];
  const isClaimed = ({ id }: RoomTemplate): boolean => bosses.all().some((other) => other.arena === id);
  return ofRegion.toSorted((a, b) => Number(isClaimed(a)) - Number(isClaimed(b)));
}

/** An act's map. It depends on what is given alone, and uses no template twice. */
export function generateMap(
  content: Content,
  seed: string,
  act: ActDef,
  region = regionFor(content, seed, act),
  boss = bossFor(content, seed, act),
): LevelMap {
  const rng = mapStream(content, seed, `map ${act.number}`);
  const nodes = layOut(rng, act);
  const unused = new Set(
    shuffled(
      rng,
      content.rooms.all().filter((room) => room.region === region),
    ),
  );
  const plans = nodes.map(({ cell, kind, links, twin }, index): Plan => {
    const ofKind = [...unused].filter((room) => room.kind === kind);
    const fitting = kind === 'boss' ? arenasFor(content, boss, ofKind) : ofKind;
    // The first fight is in the smallest of a few rooms, so that it starts within seconds.
    const candidates = fitting.slice(0, index === 1 ? FIRST_ROOM_CANDIDATES : 1);
    const template = minBy(candidates, ({ width, rows }) => width * rows.length);
    if (!template) throw new Error(`The region "${region}" has too few ${kind} rooms`);
    unused.delete(template);
    const plan = { cell, template, links: links.map((node) => nodes.indexOf(node)), mirrored: chance(rng, 0.5) };
    return twin ? { ...plan, twin: nodes.indexOf(twin) } : plan;
  });
  return assemble(content, region, plans);
}

/** The given templates in a row, left to right. */
export function joinRooms(content: Content, region: string, templates: readonly string[]): LevelMap {
  const plans = templates.map(
    (id, x): Plan => ({
      cell: { x, y: 0 },
      template: content.rooms.get(id),
      mirrored: false,
      links: [x - 1, x + 1].filter((to) => to >= 0 && to < templates.length),
    }),
  );
  return assemble(content, region, plans);
}
