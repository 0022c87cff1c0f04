import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readDataFolder } from '../data/index.ts';
import { scratchFolder } from '../data/scratch.ts';
import { content } from '../testing/content.ts';
import { shipped } from '../testing/shipped.ts';
import { judge } from './band.ts';
import { bell } from './bell.ts';
import { builds } from './builds.ts';
import { deaths } from './deaths.ts';
import { cleared } from './fates.ts';
import { winRates } from './firstNight.ts';
import { nightHeroesOf } from './nightHeroes.ts';
import { Notebook, notebookFileFor } from './notebook.ts';
import { classes, regions } from './peers.ts';
import { route } from './route.ts';
import { scheduleOf } from './schedule.ts';
import { Sets } from './sets.ts';

const files = readDataFolder();
const sets = new Sets(content, nightHeroesOf(shipped, files), 'test');

const runThat = (beatsAct1) => ({
  result: { outcome: 'died' },
  acts: [{ seconds: beatsAct1 ? 500 : null }],
  falls: [],
});
const verdictOf = (bands, wanted, resultsOf) =>
  judge(
    bands.find(({ name }) => name.includes(wanted)),
    resultsOf,
  );

test('the heroes of Nights 2 to 5 have the Guard that those are tuned for', () => {
  expect(sets.nightHeroes.map(({ guard }) => guard)).toEqual([16, 19, 27, 34]);
});

test('a hero’s price is that of its gear and of every step of its enchantments', () => {
  const hero = JSON.stringify({ equipment: { head: { item: 'iron_helm', enchant: 4 } } });
  const [{ credits }] = nightHeroesOf(shipped, { ...files, 'heroes/night-2.json': hero });
  const { creditsPerStep, chances } = shipped.village.enchanting;
  expect(credits).toBe(Math.round(shipped.items.get('iron_helm').price + creditsPerStep * (6 + 4 / chances[0])));
});

test('each class and each first active has 30 runs, and every pair of them comes up', () => {
  const trials = sets.classesAndFirstActives();
  const counts = (keys) => [...new Set(keys)].map((key) => keys.filter((other) => other === key).length);
  expect(counts(trials.map(({ hero }) => hero.class))).toEqual(Array(13).fill(30));
  expect(Math.min(...counts(trials.map(({ firstActive }) => firstActive)))).toBeGreaterThanOrEqual(30);
  expect(counts(trials.map(({ hero, firstActive }) => hero.class + firstActive))).toHaveLength(13 * 12);
});

test('bands share their runs, and all samples advance together', () => {
  const schedule = scheduleOf([...winRates(sets), ...regions(sets), ...deaths(sets)]);
  expect(schedule).toHaveLength(1000);
  expect(schedule.slice(0, 50).filter(({ bot }) => bot === 'skilled')).toHaveLength(10);
});

test('a band is judged on what has been played, and says how much that is', () => {
  const band = winRates(sets).find(({ name }) => name === 'novice beats act 1');
  const verdictOn = (...wins) => judge(band, () => wins.map(runThat));
  expect(verdictOn(true, false)).toMatchObject({ value: 50, met: true, done: 2, asked: 200 });
  expect(verdictOn(true, true, false).met).toBe(false);
  expect(verdictOn().met).toBe(false);
});

test('one class that strays fails the band, and is named', () => {
  const securing = (rooms) => ({ falls: [{ rooms }] });
  const verdict = judge(classes(sets)[0], (trials) =>
    trials.map(({ hero }) => securing(hero.class === 'monk' ? 7 : 10)),
  );
  expect(verdict).toMatchObject({ met: false, measured: expect.stringContaining('28% (monk 7.0 in 30') });
});

test('a revival counts as a death, and only a run’s first death is counted', () => {
  const fall = (act, fight, life) => ({ act, fight, life, room: `${fight} ${act}` });
  const runWith = (...falls) => ({ result: { outcome: 'cleared' }, acts: [{}, {}, {}], falls });
  const runs = [
    runWith(),
    runWith(fall(2, 'horde', 'hearts'), fall(3, 'boss', 'spirit')),
    runWith(fall(3, 'boss', 'spirit')),
    runWith(fall(3, 'boss', 'spirit')),
  ];
  expect(runs.map(cleared)).toEqual([true, false, false, false]);
  expect(deaths(sets).map((band) => judge(band, () => runs))).toMatchObject([
    { met: true, measured: '0% (0/4), 25% (1/4), 67% (2/3)' },
    { met: false, measured: expect.stringMatching(/^67%.*act 3’s boss, in its duel/) },
    { met: true, measured: expect.stringMatching(/^33%/) },
  ]);
});

test('a region is judged by the rooms from its act on, among runs that came to it alive', () => {
  const act = (region) => ({ region, roomSeconds: Array(5).fill(20) });
  const runIn = (region, act2, rooms) => ({ acts: [act('first'), act(region)], falls: [{ act: act2, rooms }] });
  const runs = [runIn('deep', 2, 9), runIn('wet', 2, 7), runIn('wet', 1, 3)];
  let next = 0;
  const verdict = verdictOf(regions(sets), 'act 2’s regions', (trials) =>
    trials.length === 1 ? runs.slice(next, ++next) : [],
  );
  expect(verdict).toMatchObject({ met: false, measured: '33% (wet 2.0 in 1, deep 4.0 in 1; mean 3.0)' });
});

test('a technique that is always or never taken is named, once it has been offered often', () => {
  const cards = {
    WarLeap: { offered: 10, picked: 0 },
    Brandish: { offered: 10, picked: 5 },
    bash: { offered: 9, picked: 9 },
  };
  const verdict = verdictOf(builds(sets), 'techniques not taken', () => [{ cards }, { cards }]);
  expect(verdict).toMatchObject({ met: false, measured: '1 of 2; WarLeap 0/20' });
});

test('a plan that never clears fails the band, and hasty is held to skilled duel by duel', () => {
  const runsOf = (trials) =>
    trials.map(({ plan }) => ({ result: { outcome: plan === 'die' ? 'died' : 'cleared' }, falls: [] }));
  expect(verdictOf(builds(sets), 'by plan', runsOf)).toMatchObject({
    met: false,
    measured: expect.stringContaining('die 0/30'),
  });
  const duelsOf = (trials) => trials.map(({ bot }) => ({ spiritLost: bot === 'hasty' ? 15 : 6 }));
  expect(verdictOf(builds(sets), 'hasty', duelsOf)).toMatchObject({ value: 2.5, met: true });
});

test('the bell’s bands share their runs, and pool rooms over runs and acts', () => {
  const bands = bell(sets);
  expect(scheduleOf(bands)).toHaveLength(260);
  const act = (rooms, rings) => ({ hordes: { rooms, rings }, roomSeconds: Array(rooms).fill(20) });
  const resultsOf = (trials) =>
    trials.map(({ mostRings }) => ({ falls: [], acts: mostRings === 0 ? [act(8, 0)] : [act(8, 4), act(4, 8)] }));
  const verdictOn = (wanted) => verdictOf(bands, wanted, resultsOf);
  expect(verdictOn('rings a horde room')).toMatchObject({ value: 1, measured: expect.stringContaining('0.50, 2.00') });
  expect(verdictOn('against no bell')).toMatchObject({ value: 1.5, met: true });
  expect(verdictOn('with one ring')).toMatchObject({ value: 1, met: false });
});

test('the route’s bands share the bell’s runs, and go by those that were cleared', () => {
  const bands = route(sets);
  expect(scheduleOf([...bell(sets), ...bands])).toHaveLength(scheduleOf(bell(sets)).length);
  const timeMs = { fight: 480_000, travel: 120_000 };
  const whole = {
    result: { outcome: 'cleared', ms: 1_200_000, timeMs, turns: 60 },
    menus: 30,
    met: { monsters: [], rooms: [] },
  };
  const short = { ...whole, result: { ...whole.result, outcome: 'stalled', ms: 9_000_000 }, isShutIn: true };
  const values = bands.map((band) => judge(band, () => [whole, short, short, short]).value);
  expect(values).toEqual([20, 10, 0, 0, 25, 40, 48, 75, 75]);
});

test('results outlast the process, but for one that was cut short', () => {
  const file = join(scratchFolder({}), 'notes.jsonl');
  const [first, second] = sets.newHero('novice');
  new Notebook(file).keep(first, runThat(true));
  appendFileSync(file, '\n[{"seed":');
  new Notebook(file).keep(second, runThat(false));
  expect([first, second].map((trial) => new Notebook(file).find(trial))).toEqual([runThat(true), runThat(false)]);
});

test('other numbers get another notebook, and other strings do not', () => {
  expect(notebookFileFor({ ...files, 'acts.json': '[]' })).not.toBe(notebookFileFor(files));
  expect(notebookFileFor({ ...files, 'strings/en/ui.json': '{}' })).toBe(notebookFileFor(files));
});
