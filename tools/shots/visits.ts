import { giveUp, winDuelByKeys } from '../../e2e/support/moves.ts';
import type { Player } from '../../e2e/support/player.ts';

type Pose = (player: Player) => Promise<unknown>;

/** Uses what the hero stands at, and then presses some of its menu's buttons. */
function using(scenario: string, ...buttons: (string | RegExp)[]) {
  return {
    query: `scenario=menu-${scenario}`,
    async pose(player: Player) {
      await player.page.keyboard.press('KeyF');
      await player.pass(600);
      for (const name of buttons) await player.button(name).last().click();
    },
  };
}

function then(shot: { query: string; pose: Pose }, next: Pose) {
  return { query: shot.query, pose: (player: Player) => shot.pose(player).then(() => next(player)) };
}

function onTab(name: string): Pose {
  return (player) => player.page.getByRole('tab', { name }).click();
}

/** A fight and then a duel, so that there is damage in both modes. */
const BOTH_MODES = {
  query: 'scenario=menu-tally',
  async pose(player: Player) {
    await player.until(({ monsters }) => monsters.every(({ room }) => room === 1));
    await player.run(1);
    await player.reachTurn();
    await player.run(0);
    for (const key of ['Digit5', 'Digit3', 'Digit2', 'Digit1']) await player.page.keyboard.press(key);
    await player.button('Pause').click();
  },
};

const CODEX = using('chest', 'Continue', 'Pause', 'Codex');

export const VISIT_SHOTS = {
  pedlar: using('stall', /Extra heart/, /^Buy/, /Upgrade a card/),
  'pedlar-remove': using('stall', /Remove a card/, /^Buy/, /^Strike/),
  campfire: using('campfire'),
  'campfire-upgrade': using('campfire', /Practise/, /^Bash/),
  event: using('event'),
  'event-roll': then(using('event', /Hook his one leg/), (player) => player.until(({ visit }) => visit?.outcome)),
  'event-remembered': using('remembered'),
  'event-curse': using('remembered', /Burn the shrine/),
  'event-capped': using('rabbit'),
  'event-shortfall': using('rabbit', /Buy from the batch/),
  'event-for-nothing': then(using('rested'), async ({ page }) => {
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Digit1');
    await page.getByRole('dialog', { name: 'It would give you nothing' }).waitFor();
  }),
  awakening: using('chest'),
  'awakening-choice': using('two-ways'),
  'offer-pairs': { query: 'scenario=menu-offer', pose: (player: Player) => player.reach('offer') },
  'offer-bounties': { query: 'scenario=menu-bounties', pose: (player: Player) => player.reach('offer') },
  'reward-elite': {
    query: 'scenario=menu-elite',
    async pose(player: Player) {
      await player.reachTurn();
      await winDuelByKeys(player);
      await player.reach('reward');
    },
  },
  'pause-spoils': then(using('chest', 'Continue', 'Pause'), onTab('Build')),
  'codex-cards': then(CODEX, (player) => player.button('Lv 3').click()),
  'codex-pairs': then(CODEX, onTab('Pairs')),
  'codex-plan': {
    query: 'scenario=every-card',
    async pose(player: Player) {
      for (const name of ['Pause', 'Codex']) await player.button(name).click();
      await onTab('Techniques')(player);
      await player.button('Bell').click();
    },
  },
  'codex-relics': then(CODEX, onTab('Relics')),
  'codex-techniques': then(BOTH_MODES, (player) =>
    player
      .button('Codex')
      .click()
      .then(() => onTab('Techniques')(player)),
  ),
  'codex-monsters': then(BOTH_MODES, (player) =>
    player
      .button('Codex')
      .click()
      .then(() => onTab('Monsters')(player)),
  ),
  'result-damage': then(BOTH_MODES, (player) => giveUp(player).then(() => player.reach('result'))),
  'board-codex': {
    query: 'scenario=village',
    pose: (player: Player) => player.visit('Notice board').then(() => onTab('Codex')(player)),
  },
};
