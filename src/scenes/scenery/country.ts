import type { Content } from '../../content/index.ts';
import type { LevelMap } from '../../entities/index.ts';
import { chance, createRng, pickWeighted, randomInt } from '../../rules/rng.ts';
import { px } from '../../rules/units.ts';
import type { Stamp } from '../paint/pen.ts';
import { groundRow, span } from './grid.ts';
import { type Prop, planOf } from './regions.ts';

/** The land is cut into plots this many tiles wide. Each is dressed by its own dice, wherever the window lies. */
const PLOT = 4;
const TREE_TILES = 6;
const WOOD = { share: 0.6, tint: 0x9db4b8, sunkPx: 6, percent: { min: 85, max: 125 } };
const PROP_SHARE = 0.62;
/** The wood goes on over the cliff at the west end. */
const CLIFF_PLOTS = 5;

export interface Country {
  /** Far trees, and what stands in front of them. */
  wood: Stamp[];
  props: Stamp[];
}

function dressPlot(country: Country, map: LevelMap, plot: number, seed: string, isWild: boolean): void {
  const { standing } = planOf(map.region);
  const rng = createRng(seed, `plot ${plot}`);
  const stand = (choices: Prop[]): Stamp[] => {
    const { name, wide } = pickWeighted(rng, choices, ({ weight }) => weight);
    const left = plot * PLOT + randomInt(rng, { min: 0, max: PLOT - wide });
    const row = groundRow(map, left);
    const isLevel = span(left, left + wide).every((column) => groundRow(map, column) === row);
    const scaleX = chance(rng, 0.5) ? 1 : -1;
    return isLevel ? [{ name: `${map.region}/props/${name}`, x: px(left + wide / 2), y: px(row), scaleX }] : [];
  };
  if (chance(rng, WOOD.share)) {
    for (const tree of stand(standing.filter(({ high }) => high >= TREE_TILES))) {
      const scale = randomInt(rng, WOOD.percent) / 100;
      country.wood.push({ ...tree, y: tree.y + WOOD.sunkPx, scale, tint: WOOD.tint });
    }
  }
  if (isWild && chance(rng, PROP_SHARE)) country.props.push(...stand(standing));
}

/** What grows in a window of open land. Coming home changes the seed, so all in sight of the village ignores it. */
export function dressCountry({ village, wilds }: Content, map: LevelMap, seed: string): Country {
  const villageEnd = village.chunks * wilds.land.chunkColumns;
  const sightEnd = villageEnd + wilds.land.chunkColumns;
  const first = map.firstColumn === 0 ? -CLIFF_PLOTS : Math.ceil(map.firstColumn / PLOT);
  const end = Math.floor((map.firstColumn + (map.rows[0]?.length ?? 0)) / PLOT);
  const country: Country = { wood: [], props: [] };
  for (const plot of span(first, end)) {
    const column = plot * PLOT;
    dressPlot(country, map, plot, column < sightEnd ? 'home' : seed, column < 0 || column > villageEnd);
  }
  return country;
}
