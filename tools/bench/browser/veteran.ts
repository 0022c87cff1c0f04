import { writeFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { headerOf, packGameFile } from '../../../src/app/files/gameFile.ts';
import { KEPT } from '../../../src/app/history/history.ts';
import type { Replay } from '../../../src/app/replays/replay.ts';
import { playRun } from '../../../src/bots/index.ts';
import { currentHero, isFighting, newId, screenOf, type World } from '../../../src/entities/index.ts';
import { createSim } from '../../../src/systems/index.ts';
import { usableInReach } from '../../../src/systems/queries/index.ts';
import { loadContent } from '../../data/index.ts';
import { Recording } from '../../runs/recording.ts';
import { arrive, passTime } from './stopwatch.ts';

const PICKED_FILE = 'node_modules/.cache/bench-progress.json';
const MOST_SEEDS = 12;
/** So that a fight outlasts the measuring, and a hero who is steered blindly outlasts the fight. */
const STURDY = { monsterTimes: 200, quarters: 60 };
const USUAL = { runs: 8 };
const TENFOLD = { deck: 60, bag: 200, heroes: 10, runs: KEPT.own + KEPT.guest + KEPT.file + KEPT.pinned };

/** Two moments of a bot's real descent, and its replay. */
interface Descent {
  atStair: World;
  inAct3: World;
  replay: Replay;
}

function descend(seed: string): Descent | null {
  const content = loadContent();
  const recording = new Recording(content);
  const moments: Partial<Descent> = {};
  function watch(world: World) {
    world.home.guest = false;
    const [recorder, sim] = [recording.watch(world), createSim(content, world)];
    function ticked(): void {
      recorder.ticked();
      const { run, place } = world;
      if (!run || !place || moments.inAct3) return;
      const { number } = content.acts.get(run.act);
      if (number === 2 && !moments.atStair && usableInReach(sim)?.kind === 'stair')
        moments.atStair = structuredClone(world);
      const isThick = place.encounter && screenOf(world) === 'play' && place.monsters.filter(isFighting).length >= 10;
      if (number === 3 && isThick) moments.inAct3 = structuredClone(world);
    }
    return { performed: recorder.performed.bind(recorder), ticked };
  }
  playRun(content, { seed, bot: 'skilled', watch });
  const { atStair, inAct3 } = moments;
  if (!atStair || !inAct3?.run || !inAct3.place || !recording.replay) return null;
  inAct3.run.quarters = inAct3.run.maxQuarters = STURDY.quarters;
  for (const monster of inAct3.place.monsters) monster.health = monster.maxHealth *= STURDY.monsterTimes;
  return { atStair, inAct3, replay: recording.replay };
}

let played: Descent | null = null;

/** The first that gets to act 3. It is played once for all rows. */
export function realDescent(): Descent {
  for (let seed = 1; !played && seed <= MOST_SEEDS; seed++) played = descend(`bench-${seed}`);
  if (!played) throw new Error(`No bot reached a fight in act 3 on ${MOST_SEEDS} seeds`);
  return played;
}

function repeated<Item>(items: readonly Item[], length: number): Item[] {
  return Array.from({ length }, (_, index) => structuredClone(items[index % items.length] as Item));
}

function enlarge(world: World): void {
  const hero = currentHero(world);
  if (!hero) throw new Error('There is no hero to enlarge');
  const worn = Object.values(hero.equipment).flatMap((gear) => (gear ? { ...gear, count: 1 } : []));
  hero.bag = repeated([...hero.bag, ...worn], TENFOLD.bag);
  if (world.run) world.run.build.deck = repeated(world.run.build.deck, TENFOLD.deck);
  for (const other of repeated([hero], TENFOLD.heroes - 1)) world.home.heroes.push({ ...other, id: newId(world) });
}

/** A progress file with this world in it, and a journal: of the usual size, or as full as all of it can be. */
export async function progressOf(given: World, replay: Replay, isTenfold: boolean): Promise<Buffer> {
  const world = structuredClone(given);
  if (isTenfold) enlarge(world);
  const file = Buffer.from(await packGameFile(replay)).toString('base64');
  const at = '2026-03-14T09:26:00Z';
  const line = { ...replay.result, filedAt: at, isImported: false, isPinned: false, hasReplay: true };
  const history = Array.from({ length: (isTenfold ? TENFOLD : USUAL).runs }, (_, order) => ({
    entry: { ...line, id: `run-${order}`, order },
    replay: file,
  }));
  const saves = { player: { origin: '', world }, guest: null };
  return Buffer.from(JSON.stringify({ ...headerOf('progress'), exportedAt: at, saves, settings: {}, history }));
}

/** Lets frames run until a control is there, and returns a press on it that runs none of Playwright's script in the page. */
export async function aimAtFound(page: Page, control: Locator): Promise<() => Promise<void>> {
  for (let tries = 0; !(await control.isVisible()); tries++) {
    if (tries === 200) throw new Error(`There is no ${control}`);
    await passTime(page, 200);
  }
  while (await page.evaluate(() => document.documentElement.hasAttribute('data-press-guard')))
    await passTime(page, 200);
  await control.scrollIntoViewIfNeeded();
  const box = await control.boundingBox();
  return () => (box ? page.mouse.click(box.x + box.width / 2, box.y + box.height / 2) : control.click());
}

export function aimAt(page: Page, role: 'button' | 'tab', name: string | RegExp): Promise<() => Promise<void>> {
  return aimAtFound(page, page.getByRole(role, { name, exact: true }).last());
}

export async function press(page: Page, role: 'button' | 'tab', name: string | RegExp): Promise<void> {
  await (await aimAt(page, role, name))();
}

/** From the title or the pause menu, as far as the file chooser. Returns what picks the file. */
export async function offerImport(page: Page, buffer: Buffer): Promise<() => Promise<void>> {
  await press(page, 'button', 'Settings');
  await press(page, 'tab', 'Saves');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'button', 'Import')]);
  // Given as bytes, it would be decoded by Playwright's script in the page.
  writeFileSync(PICKED_FILE, buffer);
  return () => chooser.setFiles(PICKED_FILE);
}

export async function finishImport(page: Page): Promise<void> {
  const replace = await aimAt(page, 'button', 'Replace');
  await Promise.all([page.waitForEvent('load'), replace()]);
  await arrive(page);
}
