import { menusOnly } from './support/menusOnly.ts';
import type { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';
import { translatePage } from './support/translator.ts';

test.beforeEach(({ page }) => menusOnly(page));

/** Plays twice, the second time translated. After each step the page must say the same, all of it translated. */
async function expectSameWords(player: Player, start: () => Promise<void>, steps: (() => Promise<unknown>)[]) {
  const words = async () => {
    // A played card's copy flies off in real time.
    await expect(player.page.locator('.flight')).toHaveCount(0);
    return (await player.page.locator('#ui').textContent()) ?? '';
  };
  const plain: string[] = [];
  await start();
  for (const step of steps) {
    await step();
    await player.pass(200);
    plain.push(await words());
  }
  expect(new Set(plain).size).toBe(steps.length);
  await start();
  await translatePage(player.page);
  for (const [index, step] of steps.entries()) {
    await step();
    await player.pass(200);
    await expect.poll(words).toBe(plain[index]?.toUpperCase());
  }
}

test('a translated duel shows each enemy’s health as it is now', { tag: '@long' }, async ({ page, player }) => {
  const start = () => player.open('scenario=e2e-table').then(() => player.reachTurn());
  const press = (key: string) => () => page.keyboard.press(key);
  await expectSameWords(player, start, ['Digit1', 'Digit2', 'Digit1', 'KeyZ', 'Enter'].map(press));
});

test('a translated shop names each ware over its own price, and leaves other text alone', async ({ page, player }) => {
  const start = () => player.open('scenario=village').then(() => player.visit('Rica’s shop'));
  const click = (name: RegExp) => () => player.button(name).click();
  const tab = (name: string) => () => page.getByRole('tab', { name }).click();
  const steps = [click(/^Moon Axe/i), click(/^Steel Arrow/i), click(/^Buy/i), tab('Sell'), click(/^Sell/i)];
  await expectSameWords(player, start, steps);

  const greeting = await page.locator('.keeper q font').first().elementHandle();
  await click(/^Sell/i)();
  expect(await greeting?.evaluate((font) => font.isConnected)).toBe(true);
});
