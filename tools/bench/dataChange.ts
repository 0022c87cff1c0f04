import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer, type ViteDevServer } from 'vite';
import { DATA_DIR, loadContent } from '../data/index.ts';
import { content } from '../vite/content.ts';
import { type Bench, cpuMsOf, cpuMsSince, type Figure, median } from './bench.ts';

const ROUNDS = { warming: 1, counted: 3 };
const POLL = { everyMs: 10, mostTimes: 3000 };
/** No monster has it, so it is known when it is served. */
const FIRST_GUARD = 190;

async function timeEdit(server: ViteDevServer, sheet: string, guard: number): Promise<number> {
  const before = process.cpuUsage();
  writeFileSync(sheet, readFileSync(sheet, 'utf8').replace(/^kobold,1,\w+/m, `kobold,1,${guard}`));
  server.watcher.emit('change', sheet);
  for (let poll = 0; poll < POLL.mostTimes; poll++) {
    await sleep(POLL.everyMs);
    const served = await server.transformRequest('virtual:content');
    if (served?.code.includes(`guard":${guard}`)) return cpuMsSince(before);
  }
  throw new Error('The dev server never served the changed sheet');
}

async function measureIn(dir: string): Promise<Figure> {
  const server = await createServer({
    configFile: false,
    root: dir,
    logLevel: 'silent',
    plugins: [content({ data: dir })],
    server: { middlewareMode: true, ws: false, watch: null },
  });
  const [editMs, loadMs]: [number[], number[]] = [[], []];
  try {
    await server.transformRequest('virtual:content');
    for (let round = 0; round < ROUNDS.warming + ROUNDS.counted; round++) {
      editMs.push(await timeEdit(server, join(dir, 'monsters.csv'), FIRST_GUARD + round));
      loadMs.push(cpuMsOf(() => loadContent(dir)));
    }
  } finally {
    await server.close();
  }
  const [measured, baseline] = [median(editMs.slice(ROUNDS.warming)), median(loadMs.slice(ROUNDS.warming))];
  const note = "from a saved sheet to the new content, against loading it once; the page's reload is not counted";
  return {
    name: 'data-change',
    measured,
    baseline,
    unit: 'ms',
    ratio: measured / baseline,
    target: { atMost: 3 },
    note,
  };
}

/** The dev server's share of what a modder waits for after each edit, on a copy of `data/`. */
export const dataChange: Bench = {
  names: ['data-change'],
  async measure() {
    const dir = mkdtempSync(join(tmpdir(), 'lanternfall-bench-'));
    try {
      cpSync(DATA_DIR, dir, { recursive: true });
      return [await measureIn(dir)];
    } finally {
      rmSync(dir, { recursive: true });
    }
  },
};
