import { expect, test } from 'vitest';
import { shipped as content } from '../../tools/testing/shipped.ts';
import { readAddress } from './address.ts';
import { linkTo, readSeed, startOf } from './seeds.ts';

const PAGE = 'https://example.test/games/lanternfall/?seed=old&bot=skilled#top';

test.each(['moon', '달 빛', 'a&play=0#b', '<b>100%</b>', 'https://example.test/?seed=inner'])(
  'a link to %s starts that run, and can be pasted as a seed',
  (seed) => {
    const link = linkTo(content, PAGE, { seed, night: 3 });
    const { pathname, search } = new URL(link);
    expect(pathname).toBe('/games/lanternfall/');
    expect(
      readAddress(search, { scenarios: [], bots: [], languages: [], nights: 5, regions: [], vows: [], familiars: [] }),
    ).toMatchObject({
      seed,
      night: 3,
      play: true,
      bot: null,
    });
    expect(readSeed(content, ` ${link}\n`)).toEqual({ seed, night: 3 });
  },
);

test.each(['moon', 'https://example.test/', 'http://[', 'seed=moon'])('%s is a seed as it stands', (seed) => {
  expect(readSeed(content, seed)).toEqual({ seed, night: null });
});

test('a daily run’s link starts that day’s run, and a seed that only looks like one does not', () => {
  const { seed } = readSeed(content, linkTo(content, PAGE, { seed: 'daily-2027-03-09', night: 1 }));
  expect(startOf({ seed, night: 1 })).toEqual({ type: 'startDaily', date: '2027-03-09' });
  expect([startOf({ seed, night: 2 }).type, startOf({ seed: 'daily-2027-02-30', night: 1 }).type]).toEqual([
    'startRun',
    'startRun',
  ]);
});

test('a link leads the way that its run went', () => {
  const { seed, night, route } = readSeed(
    content,
    linkTo(content, PAGE, { seed: 'a', night: 1, route: ['grove', 'warrens'] }),
  );
  expect(startOf({ seed, night, route })).toEqual({
    type: 'startRun',
    seed: 'a',
    night: 1,
    isShared: true,
    route: ['grove', 'warrens'],
  });
});
