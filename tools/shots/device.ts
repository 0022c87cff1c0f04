import type { Player } from '../../e2e/support/player.ts';

async function openDeviceTab(player: Player): Promise<void> {
  await player.button('Pause').click();
  await player.button('Settings').click();
  await player.page.getByRole('tab', { name: 'Device' }).click();
}

export const DEVICE_SHOTS = {
  'settings-device': { query: 'scenario=horde-fight', pose: openDeviceTab },
  'touch-layout': {
    query: 'scenario=horde-fight',
    async pose(player: Player) {
      await openDeviceTab(player);
      await player.button('Arrange').click();
    },
  },
};
