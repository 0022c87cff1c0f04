import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../data/scratch.ts';
import { jsonLinesOf, outputOf, refusalOf } from '../runCli.ts';

/** The careless bot's runs are the shortest. */
const SIM = ['sim', '--bot', 'careless', '--acts', '1'];

const heroFile = (hero) => join(scratchFolder({ 'hero.json': JSON.stringify(hero) }), 'hero.json');

test('each run is a line, and its seed gives the same hash again', async () => {
  const runs = await jsonLinesOf(...SIM, '--seed', 'a', '--runs', '2', '--json');
  const run = { outcome: expect.stringMatching(/^(extracted|died)$/), act: 1, ms: expect.any(Number) };
  expect(runs).toMatchObject([
    { seed: 'a', ...run },
    { seed: 'a-2', ...run },
  ]);
  expect(runs[0].hash).not.toBe(runs[1].hash);
  const { outcome, hash } = runs[1];
  expect(await outputOf(...SIM, '--seed', 'a-2')).toMatch(
    new RegExp(`^a-2 +${outcome} +1 +\\d+:\\d\\d +${hash}\n\n1 ${outcome}$`, 'm'),
  );
});

test('events come in the order of time, and --json adds the result', async () => {
  const [events, withResult] = await Promise.all([
    jsonLinesOf(...SIM, '--seed', 'a', '--night', '2', '--events'),
    jsonLinesOf(...SIM, '--seed', 'a', '--night', '2', '--events', '--json'),
  ]);
  expect(events.find(({ type }) => type === 'actStarted')).toMatchObject({ act: 1, depth: 2 });
  const times = withResult.map(({ t }) => t);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  const { outcome } = events.find(({ type }) => type === 'runEnded');
  expect(withResult).toEqual([...events, expect.objectContaining({ type: 'runResult', seed: 'a', outcome })]);
});

test('the output is the same however many processes share the runs', async () => {
  const withJobs = (jobs) => outputOf(...SIM, '--seed', 'a', '--runs', '3', '--events', '--json', '--jobs', jobs);
  expect(await withJobs('2')).toBe(await withJobs('1'));
});

test('--report writes a page, and leaves the output as it was', async () => {
  const file = join(scratchFolder({}), 'report.html');
  expect(await jsonLinesOf(...SIM, '--seed', 'a', '--runs', '2', '--json', '--report', file)).toHaveLength(2);
  expect(readFileSync(file, 'utf8')).toContain('2 runs, on the seeds a to a-2');
});

test('--hero changes who plays', async () => {
  const equipment = { mainHand: { item: 'worn_sword', enchant: 40 } };
  const events = await jsonLinesOf(...SIM, '--seed', 'a', '--events', '--hero', heroFile({ equipment }));
  expect(events.find(({ type, by }) => type === 'attackRolled' && by === 'hero').bonus).toBe(42);
});

test.each([
  [{ level: 0 }, 'level: Too small'],
  [{ equipment: { head: { item: 'crown' } } }, 'equipment.head: there is no item "crown"'],
])('the hero %j is refused', async (hero, message) => {
  const file = heroFile(hero);
  expect(await refusalOf('sim', '--seed', 'a', '--hero', file)).toContain(`${file}: ${message}`);
});

test.each([
  ['--acts', '4', 'error: --acts: there is no act 4: the last is act 3'],
  ['--night', '6', 'error: --night: there is no Night 6: the last is Night 5'],
  ['--report', 'nowhere/a.html', 'error: --report: cannot write nowhere/a.html: there is no folder nowhere'],
  ['--report', 'tools', 'error: --report: cannot write tools: it is a folder'],
  ['--jobs', '0', 'Expected at least 1'],
  ['--bot', 'lucky', "error: option '--bot <NAME>' argument 'lucky' is invalid. Allowed choices are skilled"],
])('%s %s is refused', async (flag, value, message) => {
  expect(await refusalOf('sim', '--seed', 'a', flag, value)).toContain(message);
});
