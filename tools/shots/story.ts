import type { Player } from '../../e2e/support/player.ts';

function showing(scene: string, selector: string, passMs = 300) {
  return {
    query: `scenario=story-${scene}`,
    async pose(player: Player) {
      await player.pass(passMs);
      await player.page.locator(selector).waitFor();
    },
  };
}

function ending(choice: RegExp, turns: number) {
  return {
    query: 'scenario=story-verdict',
    async pose(player: Player) {
      await player.button(choice).click();
      for (let turn = 0; turn < turns; turn++) await player.button('Go on').click();
    },
  };
}

export const STORY_SHOTS = {
  'story-opening': showing('opening', '.story-opening button', 1200),
  'rest-ahead': showing('entrance', '.rest-task'),
  'rest-task': showing('task', '.rest-tracker p', 3500),
  'rest-scene': showing('rest', '.story-lantern', 0),
  'story-verdict': showing('verdict', '.story-verdict', 0),
  'ending-dawn': ending(/^Pay the page/, 0),
  'ending-brush': ending(/^Take the brush/, 2),
  'ending-credits': ending(/^Pay the page/, 4),
  'story-lords': {
    query: 'scenario=story-lords',
    async pose(player: Player) {
      await player.visit('Notice board');
      await player.page.getByRole('tab', { name: 'Journal' }).click();
      await player.button('Lords').click();
      await player.page.locator('.lords-page').waitFor();
    },
  },
};
