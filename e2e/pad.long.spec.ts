import type { Page } from '@playwright/test';
import { AT_GATE } from './support/descent.ts';
import { Fingers, PHONE } from './support/fingers.ts';
import { wayTo, winDuelByKeys } from './support/moves.ts';
import { Pad } from './support/pad.ts';
import { middleOf, type Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

/** Plays the first card that can be paid for, or else ends the turn. */
async function playByPad(player: Player, pad: Pad): Promise<void> {
  const playable = player.hand.and(player.page.locator(':not([data-refusal])')).first();
  if ((await player.duel()).phase !== 'hero') return;
  if (!(await playable.isVisible())) return pad.press('rightTrigger');
  while ((await playable.getAttribute('aria-pressed')) !== 'true') await pad.press('right');
  await pad.press('south');
}

test('a pad alone beats the last boss and goes home', async ({ page, player }) => {
  const pad = new Pad(player);
  await player.open('scenario=e2e-last-boss');
  await player.until(
    ({ screen }) => screen === 'duel',
    (state) => pad.tilt(Math.sign(wayTo(state, state.monsters))),
  );
  await pad.tilt(0);
  await player.reachTurn();
  await player.until(
    ({ screen }) => screen !== 'duel',
    () => playByPad(player, pad),
  );
  await player.reach('reward');
  await pad.choose(player.button('Skip'));
  await pad.tilt(-1);
  while (!(await page.getByText(AT_GATE).isVisible())) await player.pass(100);
  await pad.press('west');
  await expect(page.getByRole('dialog', { name: 'Dawn breaks' })).toBeVisible();
});

/** The names of the top menu's controls that no path of arrows leads to. A pad's d-pad takes the same paths. */
function unreachable(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const root = [...document.querySelectorAll<HTMLElement>('.dialog')].findLast((each) => !each.inert);
    const controls = () => [
      ...(root?.querySelectorAll<HTMLElement>('button:enabled, input:enabled, [data-stop]') ?? []),
    ];
    const all = controls();
    const reached = new Set(all.filter((each) => each === document.activeElement));
    for (const from of reached) {
      for (const code of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
        // Twice, since a list of wares sends a focus that comes from outside to its chosen row.
        from.focus();
        from.focus();
        from.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
        await Promise.resolve();
        if (document.activeElement instanceof HTMLElement) reached.add(document.activeElement);
      }
    }
    const missed = all.filter((each) => each.isConnected && !reached.has(each));
    return all.length > 0 ? missed.map((each) => each.ariaLabel ?? each.textContent) : ['There is no menu'];
  });
}

async function expectEveryTabReachable(page: Page): Promise<void> {
  const tabs = await page.locator('.dialog:not([inert])').getByRole('tab').all();
  if (tabs.length === 0) expect.soft(await unreachable(page)).toEqual([]);
  for (const tab of tabs) {
    await tab.press('Enter');
    expect.soft(await unreachable(page), await tab.innerText()).toEqual([]);
  }
}

test('arrows lead to every control of the village, the settings, the map and the pedlar', async ({ page, player }) => {
  await player.open('scenario=village');
  await page.keyboard.press('Escape');
  await expectEveryTabReachable(page);
  await page.getByRole('tab', { name: 'Village' }).click();
  for (const name of [/^Rica/, /^Smithy/, /^Notice board/, /^Settings/, /^Codex/]) {
    await player.button(name).click();
    await expectEveryTabReachable(page);
    await page.keyboard.press('Escape');
  }
  for (const [scenario, key] of Object.entries({ explored: 'KeyM', 'menu-stall': 'KeyF', 'menu-chest': 'Escape' })) {
    await player.open(`scenario=${scenario}`);
    await page.keyboard.press(key);
    // Up is also a jump, which a visit ignores at first.
    await player.pass(600);
    await expectEveryTabReachable(page);
  }
});

test.describe('a hammered jump', () => {
  test.use(PHONE);
  const use = (player: Player) => player.page.keyboard.press('KeyF');
  const openings = {
    offer: { scenario: 'offer' },
    duel: { scenario: 'e2e-duel' },
    awakening: { scenario: 'menu-chest', begin: use },
    visit: { scenario: 'menu-campfire', begin: use },
    revive: { scenario: 'phoenix' },
    result: { scenario: 'last-quarter' },
    reward: { scenario: 'e2e-duel', begin: (player: Player) => player.reachTurn().then(() => winDuelByKeys(player)) },
  };
  for (const [screen, opening] of Object.entries(openings)) {
    test(`chooses nothing on the ${screen} screen, by key, pad or finger`, async ({ page, player }) => {
      const [pad, fingers] = [new Pad(player), await Fingers.on(page)];
      const chosen = async () => {
        const { screen: shown, build, gold, visit, duel } = await player.state();
        return { shown, build, gold, visit, played: duel?.discardPile };
      };
      // On the very thing that a jump key would choose, which is worse than any place that the jump button has.
      async function tap(): Promise<void> {
        await fingers.put(0, await middleOf(page.locator('.dialog button:focus, .hand-card').first()));
        await fingers.lift(0);
      }
      await player.open(`scenario=${opening.scenario}`);
      if ('begin' in opening) await opening.begin(player);
      await player.until((state) => state.screen === screen);
      const before = await chosen();
      for (const jump of [() => page.keyboard.press('Space'), () => pad.press('south'), tap]) {
        for (let press = 0; press < 3; press++) {
          await jump();
          await player.pass(200);
        }
      }
      expect(await chosen()).toEqual(before);
    });
  }
});
