import { fileURLToPath } from 'node:url';
import { type CDPSession, chromium, type Page } from '@playwright/test';
import { build } from 'vite';
import { launchOptions } from '../../browser.ts';
import { readPacks } from '../../data/index.ts';
import { type Bench, type Figure, median } from '../bench.ts';
import { ROOMFUL } from './hall.ts';
import type { Subject } from './page.ts';

const ENTRY = fileURLToPath(new URL('page.ts', import.meta.url));
const OUT_DIR = 'node_modules/.cache/bench-crowd';
const SECONDS = 4;
/** The subjects take turns, so that whatever else the machine does falls on all. The first rounds only warm them up. */
const ROUNDS = { warming: 3, counted: 9 };
/** With enough copies of each that asking the page for its time counts for nothing. */
const COPIES = new Map<Subject, number>([
  ['arcade', 3],
  [ROOMFUL, 8],
  ['heavy', 8],
  [340, 1],
  [2000, 1],
]);

async function buildScript(): Promise<string> {
  const output = { format: 'iife', entryFileNames: 'page.js' } as const;
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { outDir: OUT_DIR, rolldownOptions: { input: ENTRY, output } },
  });
  return `${OUT_DIR}/page.js`;
}

/** The main thread's processor time, which leaves out other programs. */
async function threadMs(devtools: CDPSession): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  const seconds = metrics.find(({ name }) => name === 'ThreadTime')?.value;
  if (seconds === undefined) throw new Error('This browser does not tell its processor time');
  return seconds * 1000;
}

/** The median cost of a second of each subject, in ms. */
async function timeSubjects(page: Page): Promise<(subject: Subject) => number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const samples: { subject: Subject; ms: number }[] = [];
  for (let round = -ROUNDS.warming; round < ROUNDS.counted; round++) {
    for (const [subject, copies] of COPIES) {
      const play = await page.evaluateHandle((each) => window.prepare(each.subject, each.copies), { subject, copies });
      const before = await threadMs(devtools);
      await play.evaluate((playFor, seconds) => playFor(seconds), SECONDS);
      if (round >= 0) samples.push({ subject, ms: ((await threadMs(devtools)) - before) / (SECONDS * copies) });
      await play.dispose();
    }
  }
  return (subject) => median(samples.filter((sample) => sample.subject === subject).map(({ ms }) => ms));
}

function figuresOf(msOf: (subject: Subject) => number): Figure[] {
  const [roomful, arcade] = [msOf(ROOMFUL), msOf('arcade')];
  const scaled = (count: number, atMost: number): Figure => ({
    name: `crowd-${count}`,
    measured: msOf(count),
    baseline: roomful,
    unit: 'ms',
    ratio: msOf(count) / roomful,
    target: { atMost },
    note: `against ${ROOMFUL} monsters`,
  });
  const againstArcade = (name: string, measured: number): Figure => ({
    name,
    measured,
    baseline: arcade,
    unit: 'ms',
    ratio: arcade / measured,
    target: { atLeast: 4 },
    note: `a second of ${ROOMFUL} monsters and a five-card echo, against Arcade Physics`,
  });
  return [
    againstArcade('simulation', roomful),
    againstArcade('simulation-heavy', msOf('heavy')),
    scaled(340, 10),
    scaled(2000, 55),
  ];
}

/** A second of the whole simulation, beside Arcade Physics in the same page and beside itself with larger crowds. */
export const crowd: Bench = {
  names: ['simulation', 'simulation-heavy', 'crowd-340', 'crowd-2000'],
  async measure() {
    const path = await buildScript();
    const browser = await chromium.launch(launchOptions());
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ path });
      await page.evaluate((packs) => window.load(packs), readPacks());
      return figuresOf(await timeSubjects(page));
    } finally {
      await browser.close();
    }
  },
};
