import { beforeEach, expect, test, vi } from 'vitest';
import { emptyStorage } from '../../../tools/testing/storage.ts';
import { Notices } from '../saves/notices.ts';
import { Settings } from './settings.ts';

let local = new Map();
beforeEach(() => {
  local = emptyStorage();
});

const volumes = { effects: 0.3, music: 0 };

test('a change lasts', () => {
  new Settings(new Notices()).change({ volumes });
  expect(new Settings(new Notices()).values.volumes).toEqual(volumes);
});

test.each([
  ['{"volumes":{"eff', { effects: 1, music: 1 }],
  ['{"volumes":null}', { effects: 1, music: 1 }],
  ['{"volumes":{"effects":7,"music":0.5}}', { effects: 1, music: 0.5 }],
])('only what is wrong in %s goes back to its default', (text, expected) => {
  local.set('lanternfall/settings', text);
  expect(new Settings(new Notices()).values.volumes).toEqual(expected);
});

test('with no room, a change holds for the visit and the player is told', () => {
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const notices = new Notices();
  const settings = new Settings(notices);
  settings.change({ volumes });
  expect([settings.values.volumes, notices.shown]).toEqual([volumes, ['notSaving']]);
});
