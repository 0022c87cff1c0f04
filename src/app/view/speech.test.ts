import { expect, test } from 'vitest';
import { Speech } from './speech.ts';

function after(...heard) {
  const speech = new Speech();
  for (const each of heard)
    speech.hear(each.includes('.') ? { type: 'lineSpoken', line: each, speaker: each.split('.')[0] } : { type: each });
  return speech;
}

function readAll(speech) {
  const read = [];
  for (; speech.current; speech.dismiss(speech.current)) read.push(speech.current.line);
  return read;
}

test('lines wait their turn, and a boss’s greeting is not read after its fight', () => {
  expect(readAll(after('imugi.hello', 'bossBroken', 'imugi.fall', 'actStarted', 'rica.a'))).toEqual([
    'imugi.fall',
    'rica.a',
  ]);
});

test('the one whom the player turns to speaks first, and nothing is lost', () => {
  const speech = after('innkeeper.a', 'smith.a', 'smith.b');
  expect([speech.bringForward('guard'), speech.bringForward('smith').line]).toEqual([undefined, 'smith.a']);
  expect(readAll(speech)).toEqual(['smith.a', 'smith.b', 'innkeeper.a']);
});
