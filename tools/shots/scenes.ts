import { winDuelByKeys, winFight } from '../../e2e/support/moves.ts';
import { middleOf, type Player } from '../../e2e/support/player.ts';
import { ACCESS_SHOTS } from './access.ts';
import { BACKUP_SHOTS } from './backup.ts';
import { BOSS_SHOTS } from './bosses.ts';
import { DEED_SHOTS } from './deeds.ts';
import { DESCENT_SHOTS } from './descent.ts';
import { DEVICE_SHOTS } from './device.ts';
import { DUEL_SHOTS } from './duels.ts';
import { DUNGEON_SHOTS } from './dungeons.ts';
import { ECHO_SHOTS } from './echo.ts';
import { FOE_SHOTS } from './foes.ts';
import { JOURNAL_SHOTS } from './journal.ts';
import { LAND_SHOTS } from './land.ts';
import { MOD_SHOTS } from './mods.ts';
import { MOMENT_SHOTS } from './moments.ts';
import { PAD_SHOTS } from './pads.ts';
import { PROGRESS_SHOTS } from './progress.ts';
import { RING_SHOTS } from './ring.ts';
import { ROOM_RULE_SHOTS } from './roomRules.ts';
import { SPEECH_SHOTS } from './speech.ts';
import { SPELL_SHOTS } from './spells.ts';
import { STORY_SHOTS } from './story.ts';
import { VILLAGE_SHOTS } from './village.ts';
import { VISIT_SHOTS } from './visits.ts';

interface Shot {
  query: string;
  /** Plays up to the moment to be pictured. */
  pose(player: Player): Promise<unknown>;
}

function pauseOn(tab: string): Shot {
  return {
    query: 'scenario=horde-fight',
    async pose(player) {
      await player.pass(300);
      await player.button('Pause').click();
      await player.page.getByRole('tab', { name: tab }).click();
    },
  };
}

function settingsOn(tab: string): Shot {
  return {
    query: '',
    async pose(player) {
      await player.button('Settings').click();
      await player.page.getByRole('tab', { name: tab }).click();
    },
  };
}

function inDuel(then: Shot['pose']): Shot {
  return {
    query: 'scenario=duel',
    async pose(player) {
      await player.reachTurn();
      await then(player);
    },
  };
}

/** After a fight, so that there are rolls and monsters to show. */
function heroPage(tab: string, then?: Shot['pose']): Shot {
  return {
    query: 'scenario=bag',
    async pose(player) {
      await player.until(({ monsters }) => monsters.length < 3);
      await player.button('Pause').click();
      await player.page.getByRole('tab', { name: tab }).click();
      await then?.(player);
    },
  };
}

export const SHOTS: Record<string, Shot> = {
  title: { query: '', pose: (player) => player.pass(100) },
  ...VILLAGE_SHOTS,
  ...SPEECH_SHOTS,
  ...VISIT_SHOTS,
  ...LAND_SHOTS,
  ...PAD_SHOTS,
  ...JOURNAL_SHOTS,
  ...DEED_SHOTS,
  ...STORY_SHOTS,
  ...DESCENT_SHOTS,
  ...ROOM_RULE_SHOTS,
  ...DUNGEON_SHOTS,
  ...BOSS_SHOTS,
  ...DEVICE_SHOTS,
  ...PROGRESS_SHOTS,
  ...BACKUP_SHOTS,
  ...MOD_SHOTS,
  ...SPELL_SHOTS,
  ...ECHO_SHOTS,
  ...FOE_SHOTS,
  ...DUEL_SHOTS,
  ...RING_SHOTS,
  ...MOMENT_SHOTS,
  ...ACCESS_SHOTS,
  'bad-address': { query: 'scenario=nowhere', pose: (player) => player.pass(100) },
  start: { query: 'seed=lantern&play=1', pose: (player) => player.pass(1000) },
  horde: { query: 'scenario=horde-fight', pose: (player) => player.pass(3600) },
  secured: {
    query: 'scenario=e2e-horde',
    async pose(player) {
      await player.run(1);
      await player.until(({ room }) => room?.sealed);
      await winFight(player);
      await player.pass(600);
    },
  },
  offer: { query: 'scenario=offer', pose: (player) => player.reach('offer') },
  duel: inDuel(async (player) => {
    await player.hand.filter({ hasText: 'Deal' }).first().click();
    await player.pass(300);
  }),
  aim: inDuel(async (player) => {
    const { x, y } = await middleOf(player.targets.last());
    await player.hand.filter({ hasText: 'Strike' }).first().hover();
    await player.page.mouse.down();
    await player.page.mouse.move(x, y, { steps: 2 });
  }),
  intent: inDuel(async (player) => {
    await player.targets.first().hover();
    await player.pass(600);
  }),
  pile: inDuel((player) => player.button(/Draw pile/).click()),
  reward: {
    query: 'scenario=e2e-duel',
    async pose(player) {
      await player.reachTurn();
      await winDuelByKeys(player);
      await player.pass(600);
    },
  },
  bag: heroPage('Bag'),
  'bag-refusal': heroPage('Bag', (player) => player.button('Moon Axe').dblclick()),
  'bag-habit': heroPage('Bag', (player) => player.page.getByRole('switch', { name: 'Guardian Ward' }).click()),
  sheet: heroPage('Hero'),
  rolls: heroPage('Rolls'),
  bestiary: heroPage('Bestiary'),
  conditions: heroPage('Rolls', async (player) => {
    await player.page.getByRole('switch').click();
    await player.button('Resume').click();
    await player.pass(200);
    await player.button(/Drunk/).hover();
    await player.pass(600);
  }),
  phoenix: { query: 'scenario=phoenix', pose: (player) => player.reach('revive') },
  'pause-build': pauseOn('Build'),
  'pause-deck': pauseOn('Deck'),
  'every-card': { ...pauseOn('Deck'), query: 'scenario=every-card' },
  'settings-language': settingsOn('Language'),
  'settings-sound': settingsOn('Sound'),
  'settings-controls': settingsOn('Controls'),
  'settings-assists': settingsOn('Assists'),
  'settings-display': settingsOn('Display'),
  'give-up': {
    query: 'scenario=exit',
    async pose(player) {
      await player.button('Pause').click();
      await player.button('Give up').click();
    },
  },
  died: { query: 'scenario=last-quarter', pose: (player) => player.reach('result') },
  extracted: {
    query: 'scenario=exit',
    async pose(player) {
      await player.page.keyboard.press('KeyF');
      await player.reach('result');
    },
  },
};
