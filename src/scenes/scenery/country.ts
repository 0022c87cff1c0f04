import { type Content, type Prop, VILLAGE } from '../../content/index.ts';
import type { LevelMap } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { chance, createRng, pickWeighted, randomInt } from '../../rules/rng.ts';
import { px } from '../../rules/units.ts';
import type { Stamp } from '../paint/pen.ts';
import { groundRow, span } from './grid.ts';
import { flamesOf } from './lamps.ts';
import { regionAt, villageEnd } from './regions.ts';
import { stiltsOf } from './stilts.ts';

/** The land is cut into plots this many tiles wide. Each is dressed by its own dice, wherever the window lies. */
const PLOT = 4;
const TREE_TILES = 6;
const WOOD = { sunkPx: 6, percent: { min: 85, max: 125 } };
const PROP_SHARE = 0.62;
/** The wood goes on over the cliff at the west end. */
const CLIFF_PLOTS = 5;

export interface Country {
  /** Far trees, and what stands in front of them. */
  wood: Stamp[];
  props: Stamp[];
  flames: Point[];
  stilts: Stamp[];
}

function dressPlot(
  content: Content,
  country: Country,
  map: LevelMap,
  plot: number,
  seed: string,
  region: string,
): void {
  const { standing, wood } = content.scenery.get(region);
  const rng = createRng(seed, `plot ${plot}`);
  const stand = (choices: Prop[]): Stamp[] => {
    const { name, wide } = pickWeighted(rng, choices, ({ weight }) => weight);
    const left = plot * PLOT + randomInt(rng, { min: 0, max: Math.max(0, PLOT - wide) });
    const row = groundRow(map, left);
    const isLevel = span(left, left + wide).every((column) => groundRow(map, column) === row);
    const scaleX = chance(rng, 0.5) ? 1 : -1;
    return isLevel ? [{ name, x: px(left + wide / 2), y: px(row), scaleX }] : [];
  };
  const trees = standing.filter(({ high }) => high >= TREE_TILES);
  if (wood && trees.length > 0 && chance(rng, wood.share)) {
    for (const tree of stand(trees)) {
      const scale = randomInt(rng, WOOD.percent) / 100;
      country.wood.push({ ...tree, y: tree.y + WOOD.sunkPx, scale, tint: wood.tint });
    }
  }
  const props = region !== VILLAGE && chance(rng, PROP_SHARE) ? stand(standing) : [];
  country.props.push(...props);
  country.flames.push(...flamesOf(props, standing));
}

/** What grows in a window of open land. Coming home changes the seed, so all in sight of the village ignores it. */
export function dressCountry(content: Content, map: LevelMap, seed: string): Country {
  const sightEnd = villageEnd(content) + content.wilds.land.chunkColumns;
  const first = map.firstColumn === 0 ? -CLIFF_PLOTS : Math.ceil(map.firstColumn / PLOT);
  const end = Math.floor((map.firstColumn + (map.rows[0]?.length ?? 0)) / PLOT);
  const country: Country = { wood: [], props: [], flames: [], stilts: stiltsOf(map) };
  for (const plot of span(first, end)) {
    const column = plot * PLOT;
    dressPlot(content, country, map, plot, column < sightEnd ? 'home' : seed, regionAt(content, map, column));
  }
  return country;
}
