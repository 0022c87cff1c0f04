import { type Content, nth } from '../../content/index.ts';
import type { LevelMap } from '../../entities/index.ts';
import { chance, createRng, shuffled } from '../../rules/rng.ts';
import { assemble, type Plan } from './assemble.ts';
import { layOut } from './layout.ts';

/** An act's map. It depends on the seed and the act alone, and uses no template twice. */
export function generateMap(content: Content, seed: string, actNumber: number): LevelMap {
  const act = nth(content.acts, actNumber);
  const rng = createRng(seed, `map ${actNumber}`);
  const nodes = layOut(rng, act);
  const unused = shuffled(
    rng,
    content.rooms.all().filter(({ region }) => region === act.region),
  );
  const plans = nodes.map(({ cell, kind, links }): Plan => {
    const template = nth(
      unused.splice(
        unused.findIndex((room) => room.kind === kind),
        1,
      ),
      1,
    );
    return { cell, template, links, mirrored: chance(rng, 0.5) };
  });
  return assemble(content, act.region, plans);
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
