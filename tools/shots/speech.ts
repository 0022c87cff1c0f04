import type { Player } from '../../e2e/support/player.ts';

async function wake(player: Player): Promise<void> {
  for (const name of ['Pause', 'Give up']) await player.button(name).click();
  await player.button('Give up').last().click();
  await player.button('Continue').click();
  await player.pass(300);
}

export const SPEECH_SHOTS = {
  'speech-lord': { query: 'scenario=speech-lord', pose: (player: Player) => player.pass(1800) },
  'speech-waking': { query: 'scenario=speech-lord', pose: wake },
  'speech-journal': {
    query: 'scenario=speech-lord',
    async pose(player: Player) {
      await player.pass(1800);
      await wake(player);
      for (const service of ['Smithy', 'Rica’s shop']) {
        await player.visit(service);
        await player.button('Leave').click();
        await player.button('Resume').click();
      }
      await player.visit('Notice board');
      await player.page.getByRole('tab', { name: 'Journal' }).click();
      await player.button('What was said').click();
    },
  },
};
