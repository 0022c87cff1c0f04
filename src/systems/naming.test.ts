import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { content } from '../../tools/testing/index.ts';

test("no card, relic, potion or event is named in a system's code", () => {
  const { cards, actives, awakenings, passives, relics, potions, events } = content;
  // These two are also the names of an attack's phase and of a shape in the room.
  const words = ['strike', 'sickle'];
  const ids = [cards, actives, awakenings, passives, relics, potions, events].flatMap((each) => each.ids());
  const quoted = new RegExp(`'(${ids.filter((id) => !words.includes(id)).join('|')})'`);
  const files = readdirSync('src/systems', { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((file) => quoted.test(readFileSync(`src/systems/${file}`, 'utf8')))).toEqual([]);
});
