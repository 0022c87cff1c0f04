import { expect } from '@playwright/test';
import { test } from './support/workshop.ts';

/** A drawing is baked before it is shown. */
const PATIENCE = { timeout: 180_000 };

test.describe.configure({ timeout: 600_000 });

// Each edit reloads the page, so each waits for what the last one did: two reloads that cross can lose a navigation.
test('each edit or mistake in a checkout shows with no restart', async ({ page, workshop }) => {
  const mistake = page.locator('vite-error-overlay');
  const strike = page
    .getByRole('region', { name: 'Hand' })
    .getByRole('button', { name: /Strike/ })
    .first();
  await page.goto('?quality=low&scenario=e2e-duel');
  await expect(strike).toContainText('Deal 6 damage', PATIENCE);

  await test.step('a sheet', async () => {
    const sheet = workshop.read('data/monsters.csv');
    const kobolds = () =>
      page
        .evaluate(() => window.lanternfall.state().monsters.filter(({ kind }) => kind === 'kobold').length)
        .catch(() => null);
    workshop.edit('data/monsters.csv', () => sheet.replace(/^kobold,\d+/m, 'kobold,lots'));
    await expect(mistake).toContainText(/monsters.csv: row \d+, column level: "lots": expected a number/, PATIENCE);
    await expect(mistake).not.toContainText('node_modules');
    workshop.edit('data/monsters.csv', () => sheet);
    await expect(mistake).toHaveCount(0, PATIENCE);
    await expect.poll(kobolds, PATIENCE).toBe(1);
  });

  await test.step('a card', async () => {
    const cards = workshop.read('data/cards.json');
    workshop.edit('data/cards.json', () => cards.replace('"strike":', '"strike"'));
    await expect(mistake).toContainText(/cards.json: line \d+, column \d+: not valid JSON/, PATIENCE);
    workshop.edit('data/cards.json', () => cards.replace(/("strike".*?"amount": )6/s, '$111'));
    await expect(strike).toContainText('Deal 11 damage', PATIENCE);
  });

  await test.step('a drawing', async () => {
    const file = 'public/assets/art/cards/strike.svg';
    const drawing = workshop.read(file);
    workshop.edit(file, () => drawing.replace('\n', '\n<g></path>\n'));
    await expect(mistake).toContainText('strike.svg: line 2 ', PATIENCE);
    workshop.edit(file, () => drawing.replace(/viewBox="[^"]+"/, 'viewBox="-70 -70 140 140"'));
    const shape = () =>
      strike
        .locator('img[src*=strike]')
        .evaluate((image: HTMLImageElement) => image.naturalWidth / image.naturalHeight)
        .catch(() => null);
    await expect.poll(shape, PATIENCE).toBe(1);
    await expect(mistake).toHaveCount(0);
  });
});
