import { expect, test } from 'vitest';
import { content } from '../../testing/content.ts';
import { reportOf } from './index.ts';

const act = (seconds) => ({ roomSeconds: [20], duels: [{ kind: 'duel', turns: 4 }], awakenings: 0, seconds });
const WON = {
  result: { outcome: 'extracted', act: 1, cause: null },
  acts: [act(600)],
  falls: [],
  cards: { sickle: { offered: 3, picked: 1 }, ginseng: { offered: 1, picked: 0 } },
};
const LOST = {
  result: { outcome: 'died', act: 1, cause: { kind: 'monster', monster: 'king_slime' } },
  acts: [act(null)],
  falls: [{ life: 'spirit' }],
  cards: { sickle: { offered: 1, picked: 1 } },
};

const pageOf = (digests, facts = []) => reportOf({ content, digests, lastAct: 1, facts });
const textOf = (page) => page.replace(/<[^>]*>/g, ' ').replace(/ +/g, ' ');

test('the page gives win rates, deaths, lengths and each card’s two rates', () => {
  const text = textOf(pageOf([WON, WON, WON, LOST]));
  expect(text).toContain('1. Old Crypt 75% 3/4, 30% to 95%');
  expect(text).toContain('Jelly King, act 1 (Spirit) 100% 1/1');
  expect(text).toContain('1. Old Crypt 20 (20 to 20) 4 (4 to 4) 10 (10 to 10)');
  expect(text).toContain('Sickle 40% 4/10 75% 3/4');
  expect(text).toContain('Ginseng 0% 0/3 –');
});

test('with no death, or no win, nothing is divided by zero', () => {
  expect(pageOf([WON]) + pageOf([LOST])).not.toMatch(/NaN|undefined/);
});

test('a seed stays text', () => {
  expect(pageOf([WON], ['<script>"&'])).toContain('&#60;script&#62;&#34;&#38;');
});
