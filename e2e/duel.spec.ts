import { ringBell, winDuelByKeys } from './support/moves.ts';
import { middleOf, type Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

async function sitDown(player: Player): Promise<number[]> {
  await player.open('scenario=e2e-table');
  await player.reachTurn();
  return healthOf(player);
}

async function healthOf(player: Player): Promise<number[]> {
  return (await player.duel()).enemies.map(({ hp }) => hp);
}

async function keyOf(player: Player, card: string): Promise<string> {
  return `Digit${(await player.duel()).hand.findIndex(({ id }) => id === card) + 1}`;
}

test('each enemy has its HP and its intent over its head', async ({ page, player }) => {
  await sitDown(player);
  const { monsters } = await player.state();
  const inRoom = [];
  const onPage = [];
  for (const { id, hp, maxHp, intent } of (await player.duel()).enemies) {
    const plate = page.locator(`[data-enemy="${id}"]`);
    const [sign, bar, figure] = [plate.locator('.intent'), plate.locator('.health'), plate.locator('.figure')];
    await expect(sign).toHaveAttribute('data-kind', intent.kind);
    await expect(sign).toBeInViewport();
    await expect(bar).toHaveText(new RegExp(`^${hp}\\D+${maxHp}$`));
    const [signAt, barAt, figureAt] = [await middleOf(sign), await middleOf(bar), await middleOf(figure)];
    expect(signAt.y).toBeLessThan(barAt.y);
    expect(barAt.y).toBeLessThan((await figure.boundingBox())?.y ?? 0);
    expect(Math.abs(barAt.x - figureAt.x)).toBeLessThan(((await bar.boundingBox())?.width ?? 0) / 2);
    inRoom.push(monsters.find((monster) => monster.id === id)?.x ?? Number.NaN);
    onPage.push(figureAt.x);
  }
  // The plates are spaced on the page as the monsters are in the room.
  const spacing = ([first = 0, second = 0, third = 0]: number[]) => (second - first) / Math.abs(third - first);
  expect(spacing(onPage)).toBeCloseTo(spacing(inRoom), 1);
});

test('a click, a drag and a number key each preview a card, can be cancelled, and play it', async ({
  page,
  player,
}) => {
  const [first = 0, second = 0, third = 0] = await sitDown(player);
  const { keyboard, mouse } = page;
  const before = await player.duel();
  const strike = player.hand.filter({ hasText: 'Strike' }).first();
  const monster = await middleOf(player.targets.nth(1));
  async function dragOver(...spots: { x: number; y: number }[]): Promise<void> {
    await strike.hover();
    await mouse.down();
    for (const { x, y } of spots) await mouse.move(x, y);
  }

  await strike.click();
  await expect(player.targets.first()).toHaveText(/−6/);
  await keyboard.press('Escape');
  await expect(player.targets.first()).not.toHaveText(/−6/);
  await dragOver(monster, await middleOf(page.getByRole('region', { name: 'Hand' })));
  await mouse.up();
  await dragOver(monster);
  await expect(player.targets.nth(1)).toHaveText(/−6/);
  await keyboard.press('Escape');
  await mouse.up();
  const key = await keyOf(player, 'strike');
  await keyboard.down(key);
  await expect(player.targets.first()).toHaveText(/−6/);
  await keyboard.press('Escape');
  await keyboard.up(key);
  expect(await player.state()).toMatchObject({ paused: false, duel: before });

  await strike.click();
  await strike.click();
  await dragOver(monster);
  await mouse.up();
  await keyboard.press('ArrowRight');
  await keyboard.press(await keyOf(player, 'strike'));
  expect(await healthOf(player)).toEqual([first - 6, second - 6, third - 6]);
  await expect(page.getByRole('img', { name: 'Energy 0 of 3' })).toBeVisible();

  await keyboard.press('KeyE');
  expect(await player.duel()).toMatchObject({ phase: 'enemies', round: 1 });
  await keyboard.press('KeyE');
  expect(await player.duel()).toMatchObject({ phase: 'hero', round: 2, energy: 3 });
});

test('potions are previewed and drunk, piles open, and ending a turn early asks first', async ({ page, player }) => {
  const [first, second, third = 0] = await sitDown(player);
  const { keyboard } = page;
  await player.button(/^Thunder Water/).click();
  await player.targets.last().hover();
  await expect(player.targets.last()).toHaveText(/−20/);
  await player.targets.last().click();
  expect(await healthOf(player)).toEqual([first, second, third - 20]);

  await player.targets.first().hover();
  await player.pass(400);
  const [{ intent }] = (await player.duel()).enemies;
  await expect(page.getByRole('tooltip')).toContainText(`Intends to attack for ${intent.value}, ${intent.times} times`);
  await keyboard.press('KeyZ');
  await expect(player.button(/^You, /)).toHaveText(/−\d+→0/);
  await keyboard.press('Enter');
  expect((await player.state()).build?.potions).toEqual([]);

  await player.button('Deck, 5 cards').click();
  await expect(page.getByRole('tabpanel', { name: 'Deck 5' })).toHaveText(/Paper Flurry/);
  await keyboard.press('Escape');

  await keyboard.press('KeyE');
  await expect(page.getByRole('alert')).toHaveText('You can still play a card.');
  await keyboard.press('Escape');
  await player.button('End Turn').click();
  expect(await player.state()).toMatchObject({ paused: false, duel: { phase: 'hero' } });
  await player.button('End Anyway').click();
  expect((await player.duel()).phase).toBe('enemies');
});

test('the interact key rings a full bell for one turn, and time then waits for a steer', async ({ page, player }) => {
  await player.open('scenario=e2e-bell');
  expect((await player.state()).bell).toBe(1);
  await ringBell(player, 2);
  await player.reachTurn();
  const { kind, enemies } = await player.duel();
  expect(kind).toBe('bell');
  await expect(player.targets).toHaveCount(enemies.length);

  await winDuelByKeys(player);
  await player.pass(500);
  expect(await player.state()).toMatchObject({ screen: 'play', gold: 0, bell: 0, timeStopped: true });
  await page.keyboard.press('Space');
  await player.until(({ timeStopped }) => !timeStopped);
});
