import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { readGameFile } from '../src/app/files/gameFile.ts';
import { readReplay } from '../src/app/replays/replay.ts';
import { verify } from '../src/app/replays/verify.ts';
import { recordRun } from '../tools/runs/recording.ts';
import { tuned } from '../tools/testing/content.ts';
import { shortReplay } from '../tools/testing/recording.ts';
import { shipped as content, SHIPPED } from '../tools/testing/shipped.ts';
import { download } from './support/files.ts';
import { giveUp, journalLines, openReplayFile, passUntilShown } from './support/journal.ts';
import type { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

const LONG = { tag: '@long' };

function controlsOf({ page }: Player) {
  return page.getByRole('dialog', { name: 'Replay' });
}

async function watch(player: Player) {
  await player.button('Watch').click();
  await passUntilShown(player, controlsOf(player));
  return controlsOf(player);
}

test('a run played by keys, over a reload, is in the journal, and its file verifies', async ({ player, page }) => {
  await player.open('seed=journal&play=1');
  await player.run(1);
  await page.keyboard.press('Space');
  await player.pass(1000);
  await player.run(0);
  await player.open('seed=journal&play=1');
  await player.button('Resume').click();
  await player.run(-1);
  await player.pass(400);
  await player.run(0);
  await giveUp(player);

  await player.button('Journal').click();
  await journalLines(player)
    .getByRole('button', { name: /^Fell in act 1/ })
    .click();
  await expect(page.getByText('You gave up the run.', { exact: true })).toBeVisible();
  const downloading = page.waitForEvent('download');
  await player.button('Save replay').click();
  const bytes = await readFile(await (await downloading).path());
  const replay = readReplay(content, await readGameFile(bytes, 'replay'));
  expect(verify(content, replay)).toMatchObject({ verified: true, outcome: 'died', gaps: 0 });
  const commands = replay.chapters.flatMap((chapter) => chapter.commands.map(([, command]) => command));
  for (const direction of [1, -1]) expect(commands).toContainEqual({ type: 'move', direction });

  const controls = await watch(player);
  await passUntilShown(player, controls.getByRole('button', { name: 'Play', exact: true }));
  await expect(controls.getByRole('status')).toBeEmpty();
});

test(
  'a friend’s replay plays, pauses, speeds up and jumps by room, and changes nothing',
  LONG,
  async ({ player, page }) => {
    await player.open('');
    await player.button('Village').click();
    await player.reach('play');
    await player.visit('Notice board');
    await page.getByRole('tab', { name: 'Journal' }).click();
    const { hash } = await player.state();
    await openReplayFile(player, shortReplay('friend', 4, undefined, true, content));
    const controls = await watch(player);
    const time = controls.locator('b');
    await passUntilShown(player, controls.getByText('0:01'));

    await page.keyboard.press('Enter');
    await player.pass(2000);
    await expect(time).toHaveText('0:01');
    await controls.getByRole('button', { name: 'Next room' }).click();
    await player.pass(200);
    await expect(controls.getByRole('slider')).toHaveAttribute('aria-valuetext', /Room 2 of 4/);
    await controls.getByRole('button', { name: 'Previous room' }).click();
    for (const speed of [1, 2]) {
      await controls.getByRole('button', { name: `Speed: ${speed}×` }).click();
      await player.pass(200);
    }
    await expect(time).toHaveText('0:00');
    await controls.getByRole('button', { name: 'Play', exact: true }).click();
    await player.pass(800);
    await expect(time).toHaveText('0:03');

    await page.keyboard.press('Escape');
    await player.pass(200);
    await expect(player.button('Watch')).toBeFocused();
    expect(await player.state()).toMatchObject({ hash, paused: true });
  },
);

test('a replay made under other rules plays room by room, and says where it differs', LONG, async ({ player }) => {
  const older = tuned({ ...SHIPPED, 'rules/movement.json': { runSpeed: content.rules.movement.runSpeed + 1 } });
  await player.open('');
  await player.button('Journal').click();
  await openReplayFile(player, recordRun(older, { seed: 'older', bot: 'careless' }));
  await expect(player.page.getByText('Made under older rules')).toBeVisible();
  await expect(player.page.locator('.entry')).toContainText('older rules');
  const controls = await watch(player);
  await expect(controls).toContainText('Made under older rules');
  await passUntilShown(player, controls.getByText('room 1 goes differently from 0:02 on'));
  await passUntilShown(player, controls.getByText('Room 2 of'));
});

test('an old replay whose act has gone still shows its result, and is saved whole', LONG, async ({ player, page }) => {
  const old = gunzipSync(await readFile('tools/fixtures/format-1/replays/death.replay')).toString();
  await player.open('');
  await player.button('Journal').click();
  await openReplayFile(player, Buffer.from(old.replaceAll(/"act":\d/g, '"act":9')));
  await expect(page.getByRole('dialog', { name: 'Fell in act 9' })).toContainText(/banished.*older rules/);
  await expect(player.button('Watch')).toHaveCount(0);
  const saved = JSON.parse(gunzipSync(await download(player.button('Save replay'))).toString());
  expect(saved.chapters).toHaveLength(JSON.parse(old).chapters.length);
});

test(
  'a bad replay is refused with its cause, and a name or seed in a good one stays text',
  LONG,
  async ({ player, page }) => {
    const markup = '<img src=x onerror=alert(1)>{{a}}$t(b)';
    await player.open('');
    await player.button('Journal').click();
    await openReplayFile(player, Buffer.from('{"format":"lanternfall-replay","vers'));
    await expect(page.getByRole('status').filter({ hasText: /damaged/ })).toBeVisible();
    await expect(journalLines(player)).toHaveCount(0);

    await openReplayFile(player, recordRun(content, { seed: markup, bot: 'careless', hero: { name: '<b>Mira</b>' } }));
    await expect(page.locator('.run-seed')).toHaveText(`<b>Mira</b> · Seed: ${markup}`);
  },
);

test('a pin lasts, and a past run is tried again on its seed', LONG, async ({ player }) => {
  await player.open('seed=again&play=1');
  await giveUp(player);
  await player.button('Journal').click();
  await player.button(/^Pin/).click();
  await expect(player.button(/^Pin/)).toHaveAttribute('aria-pressed', 'true');
  await player.open('');
  await player.button('Journal').click();
  await expect(player.button(/^Pin/)).toHaveAttribute('aria-pressed', 'true');
  await player.button(/^Fell in act 1/).click();
  await player.button('Same seed').click();
  expect(await player.until(({ screen }) => screen === 'play')).toMatchObject({ seed: 'again', paused: false });
});
