import { readFileSync } from 'node:fs';
import { giveUp, journalLines, openReplayFile, passUntilShown } from '../../e2e/support/journal.ts';
import type { Player } from '../../e2e/support/player.ts';
import { type Replay, worldAt } from '../../src/app/replays/replay.ts';
import { loadContent } from '../data/index.ts';
import { recordRun } from '../runs/recording.ts';

const content = loadContent();
let recorded: Replay | undefined;

async function openRun(player: Player): Promise<Replay> {
  recorded ??= recordRun(content, { seed: 'moonrise', bot: 'skilled', acts: 1 });
  await player.button('Journal').click();
  await openReplayFile(player, recorded);
  await player.button('Watch').waitFor();
  return recorded;
}

async function watchRoom(player: Player, kind: string, ms: number): Promise<void> {
  const replay = await openRun(player);
  const room = replay.chapters.findIndex(
    ({ room: id }, index) => worldAt(content, replay, index).place?.map.rooms[id ?? -1]?.kind === kind,
  );
  await player.button('Watch').click();
  const rooms = player.page.getByRole('slider');
  await passUntilShown(player, rooms);
  await rooms.fill(String(room));
  await player.pass(ms);
  await player.page.keyboard.press('ArrowUp');
  await player.pass(200);
}

async function tryDaily(player: Player): Promise<void> {
  await player.button('Daily run').click();
  await player.button('Set out').click();
  await player.reach('play');
  await giveUp(player);
}

export const JOURNAL_SHOTS = {
  journal: {
    query: '',
    async pose(player: Player) {
      await tryDaily(player);
      await openRun(player);
      await player.page.keyboard.press('Escape');
      await journalLines(player).first().getByRole('button', { name: /^Pin/ }).click();
      await player.button('Close').click();
      await player.button('Village').click();
      await player.reach('play');
      await player.visit('Notice board');
      await player.page.getByRole('tab', { name: 'Journal' }).click();
    },
  },
  'journal-run': { query: '', pose: async (player: Player) => void (await openRun(player)) },
  'replay-older': {
    query: '',
    async pose(player: Player) {
      await player.button('Journal').click();
      await openReplayFile(player, readFileSync('tools/fixtures/format-1/replays/death.replay'));
      await player.button('Watch').click();
      await passUntilShown(player, player.page.getByRole('slider'));
    },
  },
  daily: {
    query: '',
    async pose(player: Player) {
      await tryDaily(player);
      await player.button('Daily run').click();
      await player.button('Copy result').waitFor();
    },
  },
  credits: {
    query: '',
    async pose(player: Player) {
      await player.button('Settings').click();
      await player.button('Credits').click();
    },
  },
  replay: { query: '', pose: (player: Player) => watchRoom(player, 'horde', 5000) },
  'replay-duel': { query: '', pose: (player: Player) => watchRoom(player, 'duel', 7000) },
};
