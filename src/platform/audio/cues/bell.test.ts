import { expect, test } from 'vitest';
import { among, ringForHand } from '../../../../tools/testing/bell.ts';
import { content } from '../../../../tools/testing/index.ts';
import { moodOf } from '../mood.ts';
import { cuesFor } from './index.ts';

test('a dodge sounds higher as the bell fills', () => {
  const { world, run } = among(['kobold']);
  const notes = [0.1, 0.3, 0.5, 0.7, 0.9].map((charge) => {
    run.bell.charge = charge;
    return cuesFor({ t: 0, type: 'attackDodged', id: 1, attack: 'stab', counts: true, x: 0, y: 0 }, world, content)[0];
  });
  for (const [index, { semitones }] of notes.slice(1).entries())
    expect(semitones).toBeGreaterThan(notes[index].semitones);
});

test("the fight's own music goes on through a ring", () => {
  const game = among(['kobold']);
  const before = moodOf(game.world, content);
  expect(moodOf(ringForHand(game).world, content)).toEqual(before);
});
