import { expect, test, vi } from 'vitest';
import { emptyStorage } from '../../../tools/testing/storage.ts';
import { Visit } from '../../../tools/testing/visit.ts';
import { fileInPastedText, REPLAY_ALLOWANCE, toCopiedText } from './copiedText.ts';

emptyStorage();
const visit = await Visit.inRun();
visit.game.send({ type: 'giveUp' });
await vi.waitUntil(() => visit.replays.history.entries.length === 1, { timeout: 60_000 });
const progress = await visit.transfer.gather();
const { text } = await toCopiedText(progress);

const read = async (pasted) => visit.transfer.read(fileInPastedText(pasted));
const wrapped = (all, width, between) => all.match(new RegExp(`.{1,${width}}`, 'g')).join(between);

test.each([
  ['as it was copied', () => text],
  ['wrapped by a mail program', () => `${wrapped(text, 76, '\r\n')}\r\n`],
  ['wrapped even inside its marks', () => wrapped(text, 5, ' \n\t')],
  ['quoted in a reply', () => `On Monday I wrote:\n> ${wrapped(text, 60, '\n> ')}\n\nSent from my phone`],
  ['among words', () => `My Lanternfall: 여기 “${text}” (keep this: thanks)`],
  ['in a code block', () => `\`\`\`\n${text}\n\`\`\``],
  ['with invisible characters', () => `\uFEFF${wrapped(text, 40, '\u200B\u00AD\u00A0')}`],
  ['without its marks', () => text.split(':')[1]],
  ['as the exported file', () => ` ${wrapped(JSON.stringify(progress), 998, '\r\n')}\n`],
])('progress is read when it is pasted %s', async (_, paste) => {
  expect(await read(paste())).toEqual(progress);
});

test.each([
  ['nothing', () => '', 'otherKind'],
  ['a sentence', () => 'Try Lanternfall: it is good', 'otherKind'],
  ['cut short', () => text.slice(0, 2000), 'damaged'],
  ['missing a line', () => text.slice(0, 500) + text.slice(576), 'damaged'],
  ['missing a letter', () => text.slice(0, 500) + text.slice(501), 'damaged'],
])('text that is %s is refused with its cause', async (_, paste, cause) => {
  await expect(read(paste())).rejects.toMatchObject({ cause });
});

test('a long journal travels with every line, and the replays that fit, pinned ones first', async () => {
  const [{ entry }] = progress.history;
  const replay = 'A'.repeat(REPLAY_ALLOWANCE / 2);
  const history = [0, 1, 2, 3].map((id) => ({ entry: { ...entry, id: `${id}`, isPinned: id === 3 }, replay }));
  const copied = await toCopiedText({ ...progress, history });
  const arrived = (await read(copied.text)).history;
  expect(arrived.map((run) => [run.entry.hasReplay, run.replay !== null])).toEqual(
    [true, false, false, true].map((has) => [has, has]),
  );
  expect(copied.leftOut).toBe(2);
});
