import { expect, test } from 'vitest';
import { jsonLinesOf, refusalOf } from '../runCli.ts';

const hero = (flags) => `hero --gender f --seed 등불 ${flags}`.split(' ');
const modifier = (score) => Math.trunc((score - 10) / 2);

test('each hero is a line without gear or the lantern, and XP comes before deaths', async () => {
  const [fresh, [fallen]] = await Promise.all([
    jsonLinesOf(...hero('--class wizard --race dwarf --count 30 --json')),
    jsonLinesOf(...hero('--class wizard --race dwarf --xp 586 --deaths 2 --json')),
  ]);
  expect(new Set(fresh.map(({ attributes }) => JSON.stringify(attributes))).size).toBeGreaterThan(25);
  for (const { attributes, ...numbers } of fresh) {
    const { dex, con, wis } = attributes;
    expect(Object.values(attributes).reduce((sum, score) => sum + score)).toBe(72);
    expect(numbers).toMatchObject({ guard: 10 + modifier(dex), maxHp: 10 + modifier(con), level: 1, xp: 0 });
    expect(numbers.maxMana).toBe(10 + Math.floor(wis / 2));
  }
  expect(fallen).toMatchObject({ attributes: fresh[0].attributes, level: 4, xp: 432 });
});

test.each([
  ['--class merchant --race elf', /--class.*only the village's people can be a merchant.*wizard/],
  ['--class monk --race ent', /--race.*"ent"/],
])('%s is refused', async (flags, message) => {
  expect(await refusalOf(...hero(flags))).toMatch(message);
});
