import { fillStorage } from '../../e2e/support/fullStorage.ts';
import type { Player } from '../../e2e/support/player.ts';

function withEverySwitch(scenario: string, then: (player: Player) => Promise<unknown>) {
  return {
    query: `scenario=${scenario}`,
    async pose(player: Player) {
      await player.button('Pause').click();
      await player.button('Settings').click();
      await player.page.getByRole('tab', { name: 'Display' }).click();
      for (const toggle of await player.page.getByRole('tabpanel', { name: 'Display' }).getByRole('switch').all())
        await toggle.click();
      await player.button('Close').click();
      await player.button('Resume').click();
      await then(player);
    },
  };
}

export const ACCESS_SHOTS = {
  'hint-cards': {
    query: 'scenario=hints-first-room',
    async pose(player: Player) {
      await player.run(1);
      await player.until(({ room }) => room?.sealed);
      await player.pass(2400);
    },
  },
  'hint-intents': {
    query: 'scenario=hints-duel',
    pose: (player: Player) => player.reachTurn().then(() => player.pass(400)),
  },
  notice: {
    query: '',
    async pose(player: Player) {
      await fillStorage(player.page);
      await player.button('Settings').click();
      await player.page.getByRole('slider').first().press('ArrowLeft');
      await player.pass(200);
    },
  },
  'comfort-horde': withEverySwitch('horde-fight', (player) => player.pass(3600)),
  'comfort-duel': withEverySwitch('show-table', (player) => player.reachTurn().then(() => player.pass(400))),
};
