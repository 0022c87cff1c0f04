import type { Point } from '../src/rules/geometry.ts';
import { TICK_MS } from '../src/rules/units.ts';
import { discomforts } from './support/discomforts.ts';
import { Fingers, PHONE, SCREENS } from './support/fingers.ts';
import { HANDS } from './support/hands.ts';
import { menusOnly } from './support/menusOnly.ts';
import { gatherPack, ringBell, winDuelByKeys } from './support/moves.ts';
import { middleOf, type Player } from './support/player.ts';
import { spills } from './support/spills.ts';
import { expect, test } from './support/test.ts';

const SMALL_PHONE = { ...PHONE, viewport: SCREENS.smallest };
const [LEFT_THUMB, RIGHT_THUMB] = [1, 2];

// A card that is still sliding into place could not be aimed at.
test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ page }) => menusOnly(page));

async function expectToRunRight(player: Player): Promise<void> {
  const { x } = await player.hero();
  await player.until(({ screen }) => screen === 'play');
  await player.pass(200);
  await player.pass(200);
  expect((await player.state()).timeStopped).toBe(false);
  expect((await player.hero()).x).toBeGreaterThan(x);
}

for (const device of ['keys', 'touch', 'gamepad'] as const) {
  test.describe(`by ${device}`, () => {
    test.use(device === 'touch' ? SMALL_PHONE : {});

    test('a card is played within a second of the ring, its turn echoes, and time waits for a steer', async ({
      page,
      player,
    }) => {
      await player.open('scenario=e2e-ring');
      const hands = await HANDS[device](player);
      await gatherPack(player, 4);
      await hands.jump();
      const rungAt = await page.evaluate(() => performance.now());
      await hands.ring();
      await expect(page.locator('.hand-back')).toHaveCount(5);
      await player.reachTurn();
      const { kind, block } = await player.duel();
      expect(kind).toBe('bell');
      await hands.play(player.hand.filter({ hasText: 'Defend' }).first());
      expect((await player.duel()).block).toBe(block + 5);
      expect((await page.evaluate(() => performance.now())) - rungAt).toBeLessThanOrEqual(1000);

      await hands.play(player.hand.filter({ hasText: 'Strike' }).first());
      await expect(player.button(/^New echo: Defend, Strike\. .* Block a round, in place of 0/)).toBeVisible();
      await hands.endTurn(player.button('End Turn'));
      await hands.endTurn(player.button('End Anyway'));
      await player.reach('play');
      await player.pass(1000);
      expect(await player.state()).toMatchObject({ timeStopped: true, bell: 0, echo: ['defend', 'strike'] });
      await expect(page.getByRole('log')).toContainText('New echo: Defend, Strike.');
      await hands.run(1);
      await expectToRunRight(player);
    });
  });
}

for (const device of ['keys', 'gamepad'] as const) {
  test(`a direction that ${device} hold from before the ring starts time again`, async ({ player }) => {
    await player.open('scenario=e2e-ring');
    const hands = await HANDS[device](player);
    await gatherPack(player, 4);
    await hands.run(1);
    await hands.ring();
    await player.reachTurn();
    await hands.endTurn(player.button('End Turn'));
    await hands.endTurn(player.button('End Anyway'));
    await expectToRunRight(player);
  });
}

test.describe('two thumbs', () => {
  test.use(SMALL_PHONE);
  /** On the stick's side, and on nothing that the table has. */
  const REST = { x: 70, y: 150 };
  const PULLED = [10, 30, 60].map((pull) => ({ ...REST, x: REST.x + pull }));

  async function tap(fingers: Fingers, at: Point): Promise<void> {
    await fingers.put(RIGHT_THUMB, at);
    await fingers.lift(RIGHT_THUMB);
  }

  async function surrounded(player: Player): Promise<Fingers> {
    const fingers = await Fingers.on(player.page);
    await player.open('scenario=e2e-ring');
    await gatherPack(player, 4);
    return fingers;
  }

  test('only the bell’s own button rings it, and a thumb that goes on jumping ends no turn', async ({
    page,
    player,
  }) => {
    const fingers = await surrounded(player);
    const jump = await middleOf(page.getByTestId('jump'));
    await tap(fingers, await middleOf(page.getByTestId('interact')));
    await tap(fingers, jump);
    expect(await player.state()).toMatchObject({ screen: 'play', bell: 1 });

    await tap(fingers, await middleOf(page.getByTestId('bell')));
    const endTurn = await middleOf(player.button('End Turn'));
    for (const at of [jump, endTurn, endTurn, jump, endTurn, endTurn]) {
      await player.pass(400);
      await tap(fingers, at);
    }
    await expect(player.button('End Turn')).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByTestId('bell')).toHaveCount(0);

    // The other thumb has not had to wait for it.
    await tap(fingers, await middleOf(player.hand.first()));
    await expect(player.hand.first()).toHaveAttribute('aria-pressed', 'true');
  });

  for (const lands of ['before the ring', 'during the turn', 'after End Turn']) {
    test(`a thumb that lands ${lands} steers as the fight goes on`, async ({ page, player }) => {
      const fingers = await surrounded(player);
      if (lands === 'before the ring') await fingers.put(LEFT_THUMB, REST);
      await tap(fingers, await middleOf(page.getByTestId('bell')));
      await player.reachTurn();
      if (lands === 'during the turn') await fingers.put(LEFT_THUMB, REST);
      for (const name of ['End Turn', 'End Anyway']) {
        await player.look();
        await tap(fingers, await middleOf(player.button(name)));
      }
      await expect(page.locator('.table')).toHaveAttribute('data-ending', 'true');
      if (lands === 'after End Turn') await fingers.put(LEFT_THUMB, REST);
      await player.until(({ timeStopped }) => timeStopped);
      for (const at of PULLED) await fingers.put(LEFT_THUMB, at);
      await expect(page.getByTestId('stick')).toHaveAttribute('data-held', 'true');
      await expectToRunRight(player);
    });
  }
});

test('a plate says how many it stands for, and the whole group then loses what it showed', async ({ page, player }) => {
  await player.open('scenario=e2e-ring');
  await ringBell(player, 5);
  await player.reachTurn();
  const { monsters } = await player.state();
  const { enemies, hand } = await player.duel();
  const { id, standsFor } = enemies.reduce((most, each) =>
    each.standsFor.length > most.standsFor.length ? each : most,
  );
  const plate = page.locator(`[data-enemy="${id}"]`);
  await expect(plate.locator('.following')).toHaveText(`×${standsFor.length}`);
  await plate.click();
  const strike = `Digit${hand.findIndex((card) => card.id === 'strike') + 1}`;
  await page.keyboard.down(strike);
  const shown = await plate.locator('.group').innerText();
  expect(shown).toMatch(new RegExp(`^All ${standsFor.length}: −\\d+%$`));
  expect([...(await discomforts(page)), ...(await spills(page))]).toEqual([]);
  await page.keyboard.up(strike);
  await expect(plate.locator('.group')).toHaveText(shown);

  for (const key of ['KeyE', 'KeyE']) await page.keyboard.press(key);
  const after = await player.until(({ timeStopped }) => timeStopped);
  const left = 1 - Number(/(\d+)%/.exec(shown)?.[1]) / 100;
  for (const member of standsFor) {
    const [was = 0, now = 0] = [monsters, after.monsters].map((all) => all.find((each) => each.id === member)?.health);
    expect(Math.abs(now - was * left)).toBeLessThanOrEqual(1);
  }
});

for (const takes of [true, false]) {
  test(`a duel’s dearest turn is ${takes ? 'taken' : 'left'} with its prize`, async ({ page, player }) => {
    await player.open('scenario=e2e-duel');
    await player.reachTurn();
    await winDuelByKeys(player);
    const { echo, reward } = await player.state();
    const offered = reward?.echo?.map(({ id }) => id);
    expect(offered).not.toEqual(echo);
    await page.keyboard.press('KeyR');
    await expect(page.getByRole('switch', { name: 'Take this turn as your echo' })).toBeChecked();
    if (!takes) await page.getByRole('switch').click();
    await page.keyboard.press('Digit1');
    expect(await player.state()).toMatchObject({ screen: 'play', echo: takes ? offered : echo });
  });
}

test('a new player who only runs on and does as the hints say holds a hand within a minute of Play', async ({
  page,
  player,
}) => {
  // On a short screen a hint would first wait for the message line.
  await page.setViewportSize({ width: 960, height: 540 });
  await player.open('seed=first');
  await player.button('Play').click();
  const start = await player.state();
  const told = new Set<string>();
  const turn = await player.until(
    ({ duel }) => duel?.phase === 'hero',
    async ({ screen, room, hero }) => {
      const hint = await page.locator('.lesson').getAttribute('data-lesson');
      if (hint) told.add(hint);
      await player.run(screen === 'play' && !room?.sealed && hero ? 1 : 0);
      if (screen === 'offer') await page.keyboard.press('Digit1');
      else if (hint === 'ring') await page.keyboard.press('KeyF');
      else if (hint === 'jump' && hero?.grounded) await (await HANDS.keys(player)).jump();
    },
  );
  expect(turn.duel?.kind).toBe('bell');
  expect((turn.tick - start.tick) * TICK_MS).toBeLessThan(60_000);
  expect([...told].filter((hint) => !['jump', 'drop'].includes(hint))).toEqual(['move', 'cards', 'dodge', 'ring']);
  await player.pass(200);
  await expect(page.locator('.lesson')).toHaveAttribute('data-lesson', 'turn');

  await winDuelByKeys(player);
  await player.run(1);
  await player.until(({ monsters }) => monsters.some(({ state }) => state !== 'idle'));
  await player.pass(1600);
  await expect(page.locator('.lesson')).toHaveAttribute('data-lesson', 'echo');
});
