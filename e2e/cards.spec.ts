import { discomforts } from './support/discomforts.ts';
import { PHONE } from './support/fingers.ts';
import { winDuelByKeys } from './support/moves.ts';
import { expect, test } from './support/test.ts';

test('a chest awakens the ready pair, and the codex records it', async ({ page, player }) => {
  await player.open('scenario=menu-chest');
  // The act's own line comes first.
  await player.until(({ tick }) => tick > 300);
  await expect(player.message).toHaveText(/Paper Talisman is ready to awaken/);
  await page.keyboard.press('KeyF');
  await expect(page.getByRole('dialog', { name: 'Paper Talisman awakens' })).toContainText(
    /Talisman Storm.*In a fight.*In a duel/,
  );
  await page.keyboard.press('Enter');
  const { screen, build } = await player.state();
  expect(screen).toBe('play');
  expect(build?.actives.filter(({ awakened }) => awakened).map(({ id }) => id)).toEqual(['paper_talisman']);

  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Build' }).click();
  await player.button('Drink Ginseng Tonic').click();
  await player.button('Discard Fire Wine').click();
  await page.getByRole('dialog', { name: 'Pour away Fire Wine?' }).getByRole('button', { name: 'Discard' }).click();
  expect(await player.state()).toMatchObject({ hero: { quarters: 5 }, build: { potions: [] } });
  await player.button('Codex').click();
  await page.getByRole('tab', { name: 'Pairs' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Pairs' })).toContainText(/1 of 30 found.*Talisman Storm/);
});

test('an event refuses what is too dear, and its roll decides the outcome', async ({ page, player }) => {
  await player.open('scenario=menu-event');
  await page.keyboard.press('KeyF');
  await expect(player.button(/buckwheat jelly/)).toContainText('Not enough gold.');
  await page.keyboard.press('Digit3');
  await expect(player.button(/Take hold of his sash/)).toContainText(/\d+%.*Strength.*needs 12 or more/);
  await page.keyboard.press('Digit1');
  await expect(page.getByRole('dialog')).toContainText('The die is cast');

  const { visit, gold } = await player.until((state) => state.visit?.outcome);
  const { roll = 0, bonus = 0 } = visit?.outcome?.roll ?? {};
  const passed = roll + bonus >= 12;
  await expect(page.getByRole('dialog')).toContainText(`${roll + bonus}: you ${passed ? 'pass' : 'fail'}`);
  expect(gold).toBe(passed ? 70 : 10);
  await page.keyboard.press('Enter');
  expect((await player.state()).screen).toBe('play');
});

test('an elite pays 25 + 15 gold and a relic', async ({ page, player }) => {
  await player.open('scenario=menu-elite');
  await player.reachTurn();
  await winDuelByKeys(player);
  await player.reach('reward');
  await expect(page.getByRole('dialog', { name: 'Duel won' })).toContainText('25 + 15 gold');
  await page.keyboard.press('KeyX');
  expect(await player.state()).toMatchObject({ screen: 'play', gold: 40, build: { relics: [expect.any(String)] } });
});

test.describe('on the smallest phone', () => {
  test.use({ ...PHONE, viewport: { width: 640, height: 360 }, contextOptions: { reducedMotion: 'reduce' } });

  test('the pedlar sells a card once, and removes one only when it is confirmed', async ({ page, player }) => {
    await player.open('scenario=menu-stall');
    await page.keyboard.press('KeyF');
    await player.reach('visit');
    const card = page.getByRole('dialog').getByRole('button').first();
    await card.tap();
    await expect(card).not.toContainText('Sold');
    expect(await discomforts(page)).toEqual([]);
    for (const name of [/^Buy/, /^Sold$/]) await player.button(name).tap();
    await expect(card).toContainText('Sold');
    const bought = await player.state();
    expect(bought.gold).toBe(60);

    await player.button(/Remove a card/).tap();
    await player.button(/^Buy/).tap();
    await player.button('Cancel').tap();
    expect(await player.state()).toMatchObject({ gold: 60, build: bought.build });
    await player.button(/^Buy/).tap();
    await player.button(/^Bash/).tap();
    await player.button(/^Bash/).tap();
    expect(await player.state()).toMatchObject({ gold: 60, build: bought.build });
    expect(await discomforts(page)).toEqual([]);
    await page
      .getByRole('dialog', { name: 'Remove a card' })
      .getByRole('button', { name: /^Remove/ })
      .tap();

    await player.button(/Extra heart/).tap();
    await expect(page.getByRole('dialog')).toContainText('Not enough gold.');
    await player.button(/^Buy/).tap();
    await expect(page.locator('.patter')).toHaveText('Not enough gold.');
    await player.button(/Upgrade a card/).tap();
    await expect(page.locator('.patter')).not.toHaveText('Not enough gold.');
    await player.button('Leave').tap();
    const { screen, gold, build } = await player.state();
    expect({ screen, gold }).toEqual({ screen: 'play', gold: 25 });
    expect(build?.deck).toEqual(bought.build?.deck.filter(({ id }) => id !== 'bash'));
    expect(build?.deck.at(-1)?.id).toBe(bought.fixtures.find(({ wares }) => wares)?.wares?.[0]?.id);
  });
});
