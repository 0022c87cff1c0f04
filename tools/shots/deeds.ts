import type { Player } from '../../e2e/support/player.ts';

async function openBoard(player: Player, tab: string): Promise<void> {
  await player.visit('Notice board');
  await player.page.getByRole('tab', { name: tab }).click();
}

function inVillage(pose: (player: Player) => Promise<void>) {
  return { query: 'scenario=village', pose };
}

export const DEED_SHOTS = {
  deeds: inVillage(async (player) => {
    await openBoard(player, 'Deeds');
    await player.page.getByRole('list', { name: 'Nearest deeds' }).waitFor();
  }),
  'class-records': inVillage(async (player) => {
    await openBoard(player, 'Journal');
    await player.button('Records').click();
    await player.page.getByRole('table').waitFor();
  }),
  'codex-locked': inVillage(async (player) => {
    await openBoard(player, 'Codex');
    await player.button(/^Relics/).click();
    await player.page.locator('.tile.locked').first().click();
    await player.page.locator('.locked-by').waitFor();
  }),
  vows: inVillage(async (player) => {
    await player.visit('Gate');
    for (const name of ['Vows', /^Sheathed Blade/, /^Alms Bowl/]) await player.button(name).click();
  }),
  'deed-done': inVillage(async (player) => {
    await player.visit('Inn');
    for (const name of [/^Buy/, 'Leave']) await player.button(name).click();
    if (await player.button('Resume').isVisible()) await player.button('Resume').click();
    await player.page.getByText('Deed done').waitFor();
  }),
  'result-deeds': {
    query: 'scenario=deeds',
    async pose(player: Player) {
      await player.pass(3000);
      await player.button('Pause').click();
      await player.button('Give up').click();
      await player.page.getByRole('dialog', { name: /\?/ }).getByRole('button', { name: 'Give up' }).click();
      await player.page.getByRole('list', { name: 'Nearest deeds' }).waitFor();
    },
  },
};
