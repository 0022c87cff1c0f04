import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { GameState } from '../src/app/state.ts';
import { test } from './support/workshop.ts';

const GUIDE = readFileSync('docs/content.md', 'utf8');
/** A block of the guide that names a file is put into that file. */
const BLOCKS = [...GUIDE.matchAll(/^```\w+ (data\/\S+)\n(.*?)^```/gms)];
const COPIES = [...GUIDE.matchAll(/^cp (\S+) +(\S+)$/gm)];
const TOAD = 'public/assets/art/actors/toad.svg';
/** A drawing is baked before it is shown. */
const PATIENCE = { timeout: 180_000 };

type Json = Record<string, unknown>;

function merged(old: Json, added: Json): Json {
  const entries = Object.entries(added).map(([key, value]) => [
    key,
    key in old ? merged(old[key] as Json, value as Json) : value,
  ]);
  return { ...old, ...Object.fromEntries(entries) };
}

function withBlock(file: string, text: string, block: string): string {
  if (!text || !file.endsWith('.json')) return text + block;
  return JSON.stringify(merged(JSON.parse(text), JSON.parse(`{${block}}`)), null, 2);
}

/** The page reloads by itself, so at any moment it may have no game to ask. */
function expectState(page: Page) {
  const state = (): Promise<GameState | null> => page.evaluate(() => window.lanternfall.state()).catch(() => null);
  return expect.poll(state, PATIENCE);
}

/** A reload for an earlier edit may cut in, and then `goto` either fails or never ends. */
function openScenario(page: Page, name: string): Promise<void> {
  return expect(() => page.goto(`?quality=low&scenario=${name}`, { timeout: 30_000 })).toPass(PATIENCE);
}

test.describe.configure({ timeout: 600_000 });

test('the guide’s card, monster and room are played, and each edit or mistake shows with no restart', async ({
  page,
  workshop,
}) => {
  const mistake = page.locator('vite-error-overlay');
  const moonCut = page
    .getByRole('region', { name: 'Hand' })
    .getByRole('button', { name: /Moon Cut/ })
    .first();
  await page.goto('?quality=low');
  await expectState(page).toMatchObject({ screen: 'title' });

  await test.step('the content is added, and then its drawings', async () => {
    for (const [, file = '', block = ''] of BLOCKS) workshop.edit(file, (text) => withBlock(file, text, block));
    await expect.poll(() => workshop.output, PATIENCE).toContain(`${TOAD} is missing`);
    for (const [, from = '', to = ''] of COPIES) workshop.edit(to, () => workshop.read(from));
    await expect.poll(() => workshop.read('public/assets/baked/art/manifest.json'), PATIENCE).toContain('"toad"');
    await expect.poll(() => workshop.read('public/assets/baked/art/cards/moon_cut.webp'), PATIENCE).toContain('WEBP');
    expect(workshop.cli('check')).toContain('The content is valid');
  });

  await test.step('the monster hunts in the room, and follows its row', async () => {
    await openScenario(page, 'try-room');
    await expectState(page).toMatchObject({
      monsters: expect.arrayContaining([expect.objectContaining({ kind: 'toad' })]),
    });
    workshop.edit('data/monsters.csv', (text) => text.replace('toad,2,9,20', 'toad,2,9,lots'));
    await expect(mistake).toContainText(/monsters.csv: row \d+, column health: "lots": expected a number/, PATIENCE);
    await expect(mistake).not.toContainText('node_modules');
    workshop.edit('data/monsters.csv', (text) => text.replace('lots', '900'));
    await expectState(page).toMatchObject({
      monsters: expect.arrayContaining([expect.objectContaining({ health: 900 })]),
    });
  });

  await test.step('the card is dealt, and follows its entry', async () => {
    await openScenario(page, 'try-duel');
    await expect(moonCut).toContainText('Deal 7 damage', PATIENCE);
    const cards = workshop.read('data/cards.json');
    workshop.edit('data/cards.json', () => cards.replace('"moon_cut":', '"moon_cut"'));
    await expect(mistake).toContainText(/cards.json: line \d+, column \d+: not valid JSON/, PATIENCE);
    workshop.edit('data/cards.json', () => cards.replace(/("moon_cut".*?"amount": )7/s, '$111'));
    await expect(moonCut).toContainText('Deal 11 damage', PATIENCE);
    await expectState(page).toMatchObject({ duel: { phase: 'hero', enemies: [{ hp: 20 }] } });
    await moonCut.dblclick();
    await expectState(page).toMatchObject({ duel: { enemies: [{ hp: 9 }] } });
  });

  await test.step('a spoilt drawing is named by its own line, and a changed one is shown', async () => {
    const file = 'public/assets/art/cards/moon_cut.svg';
    const drawing = workshop.read(file);
    workshop.edit(file, () => drawing.replace('\n', '\n<g></path>\n'));
    await expect(mistake).toContainText('moon_cut.svg: line 2 ', PATIENCE);
    await page.reload();
    await expect(mistake).toContainText('moon_cut.svg: line 2 ', PATIENCE);
    workshop.edit(file, () => drawing.replace(/viewBox="[^"]+"/, 'viewBox="-70 -70 140 140"'));
    const shape = () =>
      moonCut
        .locator('img[src*=moon_cut]')
        .evaluate((image: HTMLImageElement) => image.naturalWidth / image.naturalHeight)
        .catch(() => null);
    await expect.poll(shape, PATIENCE).toBe(1);
    await expect(mistake).toHaveCount(0);
  });
});
