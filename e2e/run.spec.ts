import { passUntilShown } from './support/journal.ts';
import { expect, test } from './support/test.ts';

test('Play leads from the title to a first fight of twelve', async ({ page, player }) => {
  await player.open('seed=first-fight');
  expect((await player.state()).screen).toBe('title');
  await player.button('Play').click();
  await expect(player.message).toHaveText(/Old Crypt/);
  const hint = page.locator('.lesson p');
  await player.pass(1600);
  await expect(hint).toContainText('Run left and right');

  await player.run(1);
  const fight = await player.until(({ room }) => room?.sealed);
  expect(fight).toMatchObject({ seed: 'first-fight', room: { monsters: 12 } });
  await player.run(0);
  await passUntilShown(player, hint.filter({ hasText: 'Your cards attack for you' }));
});

test('a death shows its result, and the title returns after 4 s', async ({ page, player }) => {
  await player.open('scenario=last-quarter');
  const { tick, ending } = await player.until(({ screen }) => screen === 'result');
  await expect(page.getByRole('dialog', { name: 'Your lantern went out' })).toContainText('Struck down');
  await expect(page.getByRole('timer')).toHaveText(/4$/);
  expect(ending?.outcome).toBe('died');

  const title = await player.until(({ screen }) => screen === 'title');
  expect(title.tick - tick).toBe(400);
  await expect(player.button('Play')).toBeFocused();
});

test('leaving by the gate banks the credits, and the title returns after 4 s', async ({ page, player }) => {
  await player.open('scenario=exit');
  const { credits } = await player.state();
  await page.keyboard.press('KeyF');
  await player.pass(3900);
  await expect(page.getByRole('dialog', { name: 'You made it home' })).toBeVisible();
  await player.pass(100);
  expect(await player.state()).toMatchObject({ screen: 'title', bank: credits });
  await expect(page.getByText(`${credits} credits banked`)).toBeVisible();
});

test('Again starts a new run with a fresh seed', async ({ page, player }) => {
  await player.open('scenario=exit');
  const { seed } = await player.state();
  await page.keyboard.press('KeyF');
  await player.button('Again').click();
  const again = await player.state();
  expect(again).toMatchObject({ screen: 'play', credits: 0, room: { kind: 'start' } });
  expect(again.seed).not.toBe(seed);
});

test('nonsense in the address is explained on the title', async ({ page, player }) => {
  await player.open('play=1&scenario=<b>nowhere');
  expect((await player.state()).screen).toBe('title');
  await expect(page.getByRole('alert')).toHaveText(/scenario “<b>nowhere”.*horde-door/);
});

test('a bot named in the address plays the run, at the speed asked for', async ({ player }) => {
  await player.open('seed=bot&play=1&bot=skilled&speed=10');
  const { tick } = await player.state();
  await player.pass(100);
  expect((await player.state()).tick).toBe(tick + 100);
  expect((await player.until(({ room }) => room?.sealed)).room?.kind).toBe('horde');
});
