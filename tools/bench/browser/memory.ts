import { watchGl } from '../../../e2e/support/graphics.ts';
import { Player } from '../../../e2e/support/player.ts';
import { TICK_MS } from '../../../src/rules/units.ts';
import type { Bench, Figure } from '../bench.ts';
import { costOf } from './figure.ts';
import { type Site, withSite } from './site.ts';

const MB = 1e6;
const MOST_TEXTURE_MB = 200;
const RUN = 'seed=bench&play=1&bot=skilled&speed=10';
/** Beside the dungeons: the title, and open country, where several regions are in memory at once. */
const PLACES = ['', 'scenario=village', 'scenario=show-marsh', 'scenario=show-maples', 'scenario=show-barrens'];
const MINUTE_TICKS = 60_000 / TICK_MS;
/** The last act's map and build are the largest, and by then more of the code has been compiled. */
const MOST_GROWTH = 1.1;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

async function measureMemory({ newPage }: Site): Promise<Figure[]> {
  const page = await newPage();
  const glTally = await watchGl(page);
  const player = await Player.at(page);
  const devtools = await page.context().newCDPSession(page);
  const textureMb: number[] = [];
  for (const place of PLACES) {
    await player.open(place, 'high');
    await page.waitForLoadState('networkidle');
    textureMb.push((await glTally()).mostBytes / MB);
  }

  await player.open(RUN, 'high');
  const heapMb: number[] = [];
  let state = await player.state();
  while (!state.ending) {
    await devtools.send('HeapProfiler.collectGarbage');
    heapMb.push((await devtools.send('Runtime.getHeapUsage')).usedSize / MB);
    state = await player.until(({ tick, ending }) => ending || tick >= heapMb.length * MINUTE_TICKS);
  }
  textureMb.push((await glTally()).mostBytes / MB);
  const quarter = Math.ceil(heapMb.length / 4);
  return [
    costOf('textures', 1, {
      measured: Math.max(...textureMb),
      baseline: MOST_TEXTURE_MB,
      unit: 'MB',
      note: `with mipmaps and decoded bitmaps; ${textureMb.at(-1)?.toFixed(0)} MB in a descent`,
    }),
    costOf('heap', MOST_GROWTH, {
      measured: mean(heapMb.slice(-quarter)),
      baseline: mean(heapMb.slice(quarter, 2 * quarter)),
      unit: 'MB',
      note: `${state.ending.outcome}; by the minute: ${heapMb.map((size) => size.toFixed(1)).join(' ')}`,
    }),
  ];
}

/** The most that WebGL is ever given, and the heap in the last quarter of a bot's whole run beside the second. */
export const memory: Bench = {
  names: ['textures', 'heap'],
  measure: () => withSite(measureMemory),
};
