import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { scratchFolder } from '../data/scratch.ts';
import { outputOf, refusalOf, startCli } from './runCli.ts';

test('the help lists every command, and a command lists the common flags', async () => {
  const listed = (await outputOf('--help')).match(/(?<=^ {2})[a-z]+/gm);
  expect(listed).toEqual(expect.arrayContaining(['play', 'check', 'monsters', 'odds', 'map', 'sim', 'duels']));
  expect(await outputOf('map', '--help')).toMatch(/--seed <S>.*--data <DIR>.*--json/s);
});

test.each([
  ['dance', "error: unknown command 'dance'"],
  ['check --loud', "error: unknown option '--loud'"],
  ['check --data no/such/folder', 'no/such/folder: data folder: no such folder'],
  ['odds --bonus 1', "error: required option '--guard <G>' not specified"],
  ['odds --bonus 1.5 --guard 9', "error: option '--bonus <B>' argument '1.5' is invalid. Expected a whole number."],
  ['map --seed a --count 0', "error: option '--count <N>' argument '0' is invalid. Expected at least 1."],
  ['play --port 70000', "error: option '--port <N>' argument '70000' is invalid. Expected at most 65535."],
])('%s is refused in one line', async (line, message) => {
  expect(await refusalOf(...line.split(' '))).toBe(message);
});

test('a reader that stops early ends the work quietly', async () => {
  const child = startCli('map', '--seed', 'a', '--count', '100000000', '--json');
  await once(child.stdout, 'data');
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('through npm, a path is read from where it was typed', () => {
  const cwd = scratchFolder({ 'mine.csv': 'id,level,guard\nrat,1,8' });
  const command = `npm --prefix "${process.cwd()}" run -s cli -- monsters mine.csv --json`;
  const { stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  expect(stdout, stderr).toMatch(/^{"id":"rat",/);
});
