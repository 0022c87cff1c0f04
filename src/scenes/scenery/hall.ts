import type { LevelMap } from '../../entities/index.ts';
import { inflate, type Rect, union } from '../../rules/geometry.ts';
import { chance, type Rng } from '../../rules/rng.ts';
import { px } from '../../rules/units.ts';
import type { Stamp } from '../paint/pen.ts';
import { intersection } from '../paint/shapes.ts';
import { type Bay, baysOf, PANEL } from './bays.ts';
import type { Design } from './design.ts';
import { airShare, areaOf, type Cells, cellsOf, span } from './grid.ts';
import { ceilingAndFloor, mainFloor } from './surfaces.ts';

/** In tiles, as they are drawn. */
const PILLAR = { beamWide: 2, shaftHigh: 4 };
const RUIN_CHANCE = 0.6;
/** Walls and sky reach this far under what is beside them, so that no hairline shows. */
const OVERLAP_PX = 6;

export interface Panel {
  area: Rect;
  isPierced: boolean;
}

/** The architecture behind a room. */
export interface Hall {
  panels: Panel[];
  walls: Stamp[];
  /** The column of each pillar, and all their drawings. */
  columns: number[];
  pillars: Stamp[];
  /** Where the backdrop shows through. */
  openings: Rect[];
}

/** Stacked so that one row stands on the main floor. A window is cut only where most of it would show. */
function panelsOf(map: LevelMap, inside: Cells, { left, kind }: Bay): Panel[] {
  const floor = mainFloor(map, inside);
  const storeys = span(Math.floor((inside.top - floor) / PANEL.high), Math.ceil((inside.bottom - floor) / PANEL.high));
  return storeys.flatMap((storey) => {
    const top = floor + storey * PANEL.high;
    const area = areaOf({ left, top, right: left + PANEL.wide, bottom: top + PANEL.high });
    const shown = intersection(area, areaOf(inside));
    const open = (airShare(map, cellsOf(shown)) * shown.w * shown.h) / (area.w * area.h);
    return open > 0 ? [{ area, isPierced: kind === 'pierced' && open > 0.55 }] : [];
  });
}

/** `fallen` is the side on which the wall has come down, or 0. */
function pillarAt(map: LevelMap, inside: Cells, column: number, fallen: number): Stamp[] {
  const prop = (name: string, x: number, row: number): Stamp => ({
    name: `${map.region}/props/${name}`,
    x: px(x),
    y: px(row),
  });
  const sides = [column - 1, column].map((side) => ceilingAndFloor(map, inside, side));
  const ceiling = Math.min(...sides.map((side) => side.ceiling));
  const floor = Math.max(...sides.map((side) => side.floor));
  const beams = span(-2, 2).map((index) => column + index * PILLAR.beamWide);
  return [
    ...(fallen === 0 ? [] : [{ ...prop('wall_ruin_tall', column, floor), scaleX: fallen }]),
    { ...prop('pillar_shaft', column, ceiling), scaleY: (floor - ceiling) / PILLAR.shaftHigh },
    prop('pillar_base', column, floor),
    ...beams.filter((x) => x >= inside.left - 1 && x < inside.right).map((x) => prop('beam', x, ceiling)),
    prop('pillar_capital', column, ceiling + 0.5),
  ];
}

export function buildHall(map: LevelMap, inside: Cells, { layout, wall, light }: Design, rng: Rng): Hall {
  const bays = baysOf(inside, layout, rng);
  const clip = inflate(areaOf(inside), OVERLAP_PX);
  const panels = bays.flatMap((bay) => (bay.kind === 'open' ? [] : panelsOf(map, inside, bay)));
  const hall: Hall = {
    panels,
    walls: panels.map(({ area: { x, y }, isPierced }) => {
      return { name: isPierced ? `${wall.name}_pierced` : wall.name, x, y, tint: light.walls, abuts: true, clip };
    }),
    columns: [],
    pillars: [],
    openings: panels.flatMap(({ area, isPierced }) =>
      isPierced ? [{ ...wall.window, x: area.x + wall.window.x, y: area.y + wall.window.y }] : [],
    ),
  };
  for (const [index, { left, kind }] of bays.entries()) {
    const before = bays[index - 1];
    if (kind === 'open') {
      const area = inflate(areaOf({ ...inside, left, right: left + PANEL.wide }), OVERLAP_PX);
      hall.openings.push(union(area, (before?.kind === 'open' && hall.openings.pop()) || area));
    }
    if (!before) continue;
    const fallen = Number(kind === 'open') - Number(before.kind === 'open');
    const isDue = kind !== 'open' && left - (hall.columns.at(-1) ?? inside.left - PANEL.wide) >= 2 * PANEL.wide - 2;
    if (fallen === 0 && !isDue) continue;
    hall.columns.push(left);
    hall.pillars.push(...pillarAt(map, inside, left, chance(rng, RUIN_CHANCE) ? fallen : 0));
  }
  return hall;
}
