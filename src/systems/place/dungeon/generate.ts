import type { ActDef, Content } from '../../../content/index.ts';
import type { LevelMap } from '../../../entities/index.ts';
import { minBy } from '../../../rules/geometry.ts';
import { chance, createRng, pick, shuffled } from '../../../rules/rng.ts';
import { assemble, type Plan } from './assemble.ts';
import { layOut } from './layout.ts';

/** With map generation off, every run has the same maps. */
const FIXED_SEED = 'lanternfall';
const FIRST_ROOM_CANDIDATES = 6;

function mapSeed({ features }: Content, seed: string): string {
  return features.mapGeneration.enabled ? seed : FIXED_SEED;
}

/** From a random stream of its own, so that another region changes no other draw. */
export function regionFor(content: Content, seed: string, act: ActDef): string {
  return pick(createRng(mapSeed(content, seed), `region ${act.id}`), act.regions);
}

/** An act's map. It depends on what is given alone, and uses no template twice. */
export function generateMap(
  content: Content,
  seed: string,
  act: ActDef,
  region = regionFor(content, seed, act),
  { duelSecond = false } = {},
): LevelMap {
  const rng = createRng(mapSeed(content, seed), `map ${act.number}`);
  const nodes = layOut(rng, act, duelSecond && content.features.mapGeneration.enabled);
  const unused = new Set(
    shuffled(
      rng,
      content.rooms.all().filter((room) => room.region === region),
    ),
  );
  const plans = nodes.map(({ cell, kind, links }, index): Plan => {
    const fitting = [...unused].filter((room) => room.kind === kind);
    // The first fight is in the smallest of a few rooms, so that it starts within seconds.
    const candidates = fitting.slice(0, index === 1 ? FIRST_ROOM_CANDIDATES : 1);
    const template = minBy(candidates, ({ width, rows }) => width * rows.length);
    if (!template) throw new Error(`The region "${region}" has too few ${kind} rooms`);
    unused.delete(template);
    return { cell, template, links: links.map((node) => nodes.indexOf(node)), mirrored: chance(rng, 0.5) };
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
