import { expect, test } from './support/test.ts';

test('a hero is made: the dice outlast a change of class, and a name stays text', async ({ page, player }) => {
  const name = '<b>하늘</b> & {{달}}';
  const dice = page.getByRole('table', { name: 'Attributes' }).getByRole('img');
  const faces = () => dice.evaluateAll((all) => all.map((die) => die.ariaLabel));
  await player.open('');
  for (const button of ['Heroes', 'Monk', 'Dwarf', 'Roll the dice', 'Skip']) await player.button(button).click();
  await expect(page.getByRole('row', { name: /Total 72/ })).toBeVisible();
  await expect(dice.and(page.getByLabel('dropped'))).toHaveCount(6);
  const thrown = await faces();

  for (const button of ['Back', 'Wizard', 'To the dice', 'Create']) await player.button(button).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Give your hero a name');
  expect(await faces()).toEqual(thrown);

  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
  await player.visit('Notice board');
  await expect(player.button('In play')).toContainText(`${name} Level 1 Dwarf Wizard`);

  await player.button(`Retire ${name}`).click();
  await page.getByRole('dialog', { name: 'Retire this hero?' }).getByRole('button', { name: 'Retire' }).click();
  await expect(player.button('Village')).toBeVisible();
  expect(await player.state()).toMatchObject({ screen: 'title', paused: false });
});

test('Rica sells by keys alone, offers to wear it, refuses the poor and buys', async ({ page, player }) => {
  const { keyboard } = page;
  const notice = page.getByRole('dialog', { name: 'Rica’s shop' }).getByRole('status');
  await player.open('scenario=village');
  await player.visit('Rica’s shop');
  await expect(player.button(/^Iron Sword/)).toBeFocused();
  await keyboard.press('Enter');
  await keyboard.press('Enter');
  await expect(player.button('Wear it now')).toBeFocused();
  await keyboard.press('Enter');
  await expect(notice).toHaveText('Iron Sword is now worn.');
  for (const key of ['ArrowLeft', 'ArrowDown']) await keyboard.press(key);
  await expect(page.getByRole('region', { name: 'Steel Longsword' })).toContainText('Replaces Iron Sword');

  for (const button of [/^Horn Bow/, /^Buy/]) await player.button(button).click();
  await expect(notice).toContainText('Not enough credits');
  expect((await player.state()).bank).toBe(2600 - 450);

  await page.getByRole('tab', { name: 'Sell' }).click();
  await expect(player.button(/^Worn Sword/)).toContainText('Not wanted');
  for (const button of [/^Moon Axe/, /^Sell/]) await player.button(button).click();
  await expect(player.button(/^Moon Axe/)).toHaveCount(0);
  const paid = (await player.state()).bank - (2600 - 450);
  await expect(notice).toHaveText(`Sold Moon Axe for ${paid.toLocaleString('en')} credits.`);
});

test('the smith shows the odds and the outcome, and enchanted gear is not sold unasked', { tag: '@long' }, async ({
  page,
  player,
}) => {
  const leave = () => page.keyboard.press('Escape');
  await player.open('scenario=village');
  await player.visit('Rica’s shop');
  for (const button of [/^Buy/, 'Wear it now']) await player.button(button).click();
  await leave();
  await player.button(/^Smithy/).click();
  await expect(page.getByRole('region', { name: 'Iron Sword' })).toContainText('100% chance');
  await player.button(/^Enchant/).click();
  await expect(page.getByRole('region', { name: 'Iron Sword +1' })).toContainText('Enchanted');
  await leave();

  await player.button(/^Rica’s shop/).click();
  for (const button of [/^Buy/, 'Wear it now']) await player.button(button).click();
  await page.getByRole('tab', { name: 'Sell' }).click();
  const { bank } = await player.state();
  for (const button of [/^Iron Sword \+1/, /^Sell/]) await player.button(button).click();
  await expect(player.button('Cancel')).toBeFocused();
  await leave();
  expect((await player.state()).bank).toBe(bank);
});

test('F opens a menu that holds the hero still, and a typed seed starts a run', { tag: '@long' }, async ({
  page,
  player,
}) => {
  const board = page.getByRole('dialog', { name: 'Notice board' });
  await player.open('scenario=village');
  await page.keyboard.press('KeyF');
  await expect(board).toBeVisible();
  const { hash } = await player.state();
  await player.run(1);
  await player.pass(400);
  await player.run(0);
  expect((await player.state()).hash).toBe(hash);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.keyboard.press('KeyF');
  await page.getByRole('tab', { name: 'Seed' }).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill(' 보름달 ');
  await page.keyboard.press('Enter');
  await expect(board).toHaveCount(0);
  expect(await player.state()).toMatchObject({ screen: 'play', paused: false, seed: '보름달' });
});

test('Play leads a new player to a fight, and afterwards to the village', async ({ page, player }) => {
  await player.open('');
  for (const button of ['Play', 'Pause', 'Give up']) await player.button(button).click();
  await player.button('Give up').last().click();
  await expect(page.getByRole('timer')).toContainText('To the village');
  for (const button of ['Continue', 'Pause', 'Return to title', 'Play']) await player.button(button).click();
  expect(await player.state()).toMatchObject({ screen: 'play', paused: false, seed: null });
});

test('a familiar is taken along from the shrine, and a lit milestone is set out from', async ({ page, player }) => {
  await player.open('scenario=village-grown');
  await player.visit('Shrine');
  for (const name of [/^Dokkaebi/, 'Take along']) await player.button(name).click();
  await expect(player.button(/^Dokkaebi/)).toContainText('Along');
  await player.button('Leave').last().click();
  await player.button(/^Waypost/).click();
  await player.button('Set out from 150 m').click();
  await player.until(({ screen }) => screen === 'offer');
  await expect(page.getByRole('dialog', { name: 'Waypost' })).toBeHidden();
});
