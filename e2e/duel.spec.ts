import { winDuelByKeys } from './support/moves.ts';
import { middleOf } from './support/player.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(async ({ player }) => {
  await player.open('scenario=e2e-duel');
  await player.reachTurn();
});

test('a duel is won by clicking a target and playing cards', async ({ page, player }) => {
  const before = await player.duel();
  await expect(player.targets).toHaveCount(3);
  await player.targets.last().click();
  expect((await player.duel()).targetId).toBe(before.enemies[2]?.id);

  const strike = player.hand.filter({ hasText: 'Strike' }).first();
  await strike.click();
  await expect(player.targets.last()).toHaveText(/−6/);
  await strike.click();
  const after = await player.duel();
  expect(after.enemies.map(({ hp }, index) => (before.enemies[index]?.hp ?? 0) - hp)).toEqual([0, 0, 6]);
  await expect(page.getByRole('img', { name: 'Energy 2 of 3' })).toBeVisible();

  await player.until(
    ({ screen }) => screen !== 'duel',
    async ({ duel }) => {
      if (duel?.phase !== 'hero') return;
      const attack = page.getByRole('button', { name: new RegExp(`costs [0-${duel.energy}]. Deal`) }).first();
      if ((await attack.count()) === 0) return player.button('End Turn').click();
      await attack.click();
      await player.targets.first().click();
    },
  );
  const { reward, gold } = await player.state();
  expect(gold).toBe(25);
  await page.getByRole('dialog', { name: 'Duel won' }).getByRole('button').first().click();
  expect(await player.state()).toMatchObject({ screen: 'play', build: { techniques: [reward?.cards[0]] } });
});

test('a card dragged onto a monster hits it, and one dragged back is kept', async ({ page, player }) => {
  const before = await player.duel();
  const strike = player.hand.filter({ hasText: 'Strike' }).first();
  async function dragOver(...spots: { x: number; y: number }[]): Promise<void> {
    await strike.hover();
    await page.mouse.down();
    for (const { x, y } of spots) await page.mouse.move(x, y, { steps: 2 });
    await page.mouse.up();
  }
  const monster = await middleOf(player.targets.nth(1));

  await dragOver(monster, await middleOf(page.getByRole('region', { name: 'Hand' })));
  expect(await player.duel()).toEqual(before);

  await dragOver(monster);
  expect((await player.duel()).enemies[1]?.hp).toBe((before.enemies[1]?.hp ?? 0) - 6);
});

test('keys alone play a duel, and never wait for its pacing', async ({ page, player }) => {
  const { targetId } = await player.duel();
  await page.keyboard.press('ArrowRight');
  expect((await player.duel()).targetId).not.toBe(targetId);
  await page.keyboard.press('ArrowLeft');
  expect((await player.duel()).targetId).toBe(targetId);

  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(player.hand).toHaveCount(4);

  await page.keyboard.press('KeyE');
  expect(await player.duel()).toMatchObject({ phase: 'enemies', round: 1 });
  await page.keyboard.press('KeyE');
  expect(await player.duel()).toMatchObject({ phase: 'hero', round: 2, energy: 3 });

  await winDuelByKeys(player);
  await player.button('Skip').click();
  expect(await player.state()).toMatchObject({ screen: 'play', build: { techniques: [] } });
});

test('piles open, and intents are explained', async ({ page, player }) => {
  await player.button('Draw pile, 5 cards').click();
  await expect(page.getByRole('dialog', { name: 'Draw pile' })).toBeVisible();
  await page.keyboard.press('KeyE');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await player.state()).toMatchObject({ paused: false, duel: { phase: 'hero' } });

  await player.targets.first().hover();
  await player.pass(500);
  await expect(page.getByRole('tooltip')).toHaveText(/Intends to/);
});
