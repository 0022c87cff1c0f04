import { expect, test } from 'vitest';
import { readAddress } from './address.ts';

const read = (search) =>
  readAddress(search, {
    scenarios: ['duel'],
    bots: ['skilled'],
    languages: ['en', 'ko'],
    nights: 5,
    regions: [['crypt', 'grove'], ['warrens']],
    vows: ['alms'],
    familiars: ['crow'],
  });

test('every part of an address is read, and foreign ones are ignored', () => {
  expect(
    read(
      '?seed=%ED%95%9C+1&play=1&night=3&route=grove,warrens&locked=f0a&vows=alms&familiar=crow&daily=2027-03-09&bot=skilled&speed=8&quality=low&lang=ko&utm_source=x',
    ),
  ).toEqual({
    seed: '한 1',
    play: true,
    night: 3,
    route: ['grove', 'warrens'],
    carried: { locked: 'f0a', vows: 'alms', familiar: 'crow' },
    daily: '2027-03-09',
    scenario: null,
    bot: 'skilled',
    speed: 8,
    quality: 'low',
    problems: [],
  });
});

test.each([
  'scenario=x',
  'bot=constructor',
  'speed=0',
  'speed=fast',
  'speed=',
  'speed=1e9',
  'quality=x',
  'lang=x',
  'night=0',
  'night=6',
  'route=warrens',
  'route=crypt,warrens,crypt',
  'locked=xyz',
  'vows=alms,gluttony',
  'familiar=dragon',
  'seed=',
  'daily=2027-02-30',
])('%s is named as the problem, and nothing starts', (part) => {
  const [name, value] = part.split('=');
  expect(read(`?play=1&${part}`)).toMatchObject({
    play: false,
    scenario: null,
    bot: null,
    problems: [{ name, value }],
  });
});
