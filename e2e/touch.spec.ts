import { Fingers, PHONE } from './support/fingers.ts';
import { middleOf } from './support/player.ts';
import { expect, test } from './support/test.ts';

test.use(PHONE);

const [LEFT_THUMB, RIGHT_THUMB] = [1, 2];

test('two thumbs run and jump at once, and each lets go by itself', async ({ page, player }) => {
  await player.open('scenario=movement');
  const fingers = await Fingers.on(page);
  const stick = await middleOf(page.getByTestId('stick'));
  const start = await player.hero();

  await fingers.put(LEFT_THUMB, stick);
  await fingers.put(LEFT_THUMB, { x: stick.x + 40, y: stick.y });
  await fingers.put(RIGHT_THUMB, await middleOf(page.getByTestId('jump')));
  await player.pass(200);
  const leaping = await player.hero();
  expect(leaping.grounded).toBe(false);
  expect(leaping.x).toBeGreaterThan(start.x + 10);
  expect(leaping.y).toBeLessThan(start.y - 32);

  await fingers.lift(RIGHT_THUMB);
  await player.pass(300);
  expect((await player.hero()).x).toBeGreaterThan(leaping.x + 50);

  await fingers.cancel();
  await player.until(({ hero }) => hero?.grounded);
  await player.pass(200);
  const resting = await player.hero();
  await player.pass(200);
  expect(await player.hero()).toEqual(resting);
});

test('a flick down drops through a platform, and a sagging thumb does not', async ({ page, player }) => {
  await player.open('scenario=e2e-ledge');
  const fingers = await Fingers.on(page);
  const stick = await middleOf(page.getByTestId('stick'));
  const { y } = await player.hero();

  await fingers.put(LEFT_THUMB, stick);
  await fingers.put(LEFT_THUMB, { x: stick.x, y: stick.y + 20 });
  await player.pass(400);
  expect((await player.hero()).y).toBe(y);
  await fingers.put(LEFT_THUMB, { x: stick.x, y: stick.y + 45 });
  await player.pass(400);
  expect((await player.hero()).y).toBeGreaterThan(y + 32);
});

test('the interact button is lit by an open gate, and leaves by it', async ({ page, player }) => {
  await player.open('scenario=exit');
  await player.pass(100);
  await expect(page.getByTestId('interact')).toHaveAttribute('data-lit', 'true');
  await page.getByTestId('interact').tap();
  expect((await player.state()).ending?.outcome).toBe('extracted');
});

test('a card is explained by a long press, and played by two taps', async ({ page, player }) => {
  await player.open('scenario=e2e-duel');
  await player.reachTurn();
  await expect(page.getByTestId('jump')).toBeHidden();
  const defend = player.hand.filter({ hasText: 'Defend' }).first();
  const { block } = await player.duel();

  await defend.tap();
  expect((await player.duel()).block).toBe(block);
  const fingers = await Fingers.on(page);
  await fingers.put(RIGHT_THUMB, await middleOf(defend));
  await player.pass(600);
  await expect(page.getByRole('tooltip')).toHaveText(/^Block/);
  await fingers.lift(RIGHT_THUMB);
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  expect((await player.duel()).block).toBe(block);

  await defend.tap();
  await expect(player.hand).toHaveCount(4);
  expect((await player.duel()).block).toBe(block + 5);
});

test('a thumb that is still tapping as an offer opens chooses nothing', async ({ page, player }) => {
  await player.open('scenario=offer');
  await player.until(({ offer }) => offer);
  const card = page.getByRole('dialog').getByRole('button').last();
  const { x, y } = await middleOf(card);
  await page.touchscreen.tap(x, y);
  expect((await player.state()).screen).toBe('offer');
  await card.tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
