import { Fingers, PHONE } from './support/fingers.ts';
import { winDuelByKeys } from './support/moves.ts';
import { Pad } from './support/pad.ts';
import { middleOf, type Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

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
      // `press` would wait until the screen has been seen.
      const key = () => page.keyboard.down('Space').then(() => page.keyboard.up('Space'));
      const button = () => pad.hold('south').then(() => pad.letGo('south'));
      for (const jump of [key, button, tap]) {
        for (let press = 0; press < 3; press++) {
          await jump();
          await player.pass(200);
        }
      }
      expect(await chosen()).toEqual(before);
    });
  }
});
