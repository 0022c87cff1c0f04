import { join } from 'node:path';
import { expect, test } from 'vitest';
import { refusalOf, runCli } from '../cli/runCli.ts';
import { contentFor } from './index.ts';
import { scratchFolder } from './scratch.ts';

const own = contentFor({});
const CUT = { cost: 1, type: 'Attack', reward: true, effects: [{ kind: 'damage', amount: 7 }] };
const MOON = { 'cards.json': { trial_cut: CUT }, 'strings/en/content.json': { card: { trial_cut: 'Moon Cut' } } };

function pack(id, files) {
  const all = Object.entries({ 'pack.json': { id, name: id, version: '1' }, ...files });
  return scratchFolder(
    Object.fromEntries(all.map(([file, value]) => [file, value.trim ? value : JSON.stringify(value)])),
  );
}

const withPacks = (...pack) => contentFor({ pack });

test('a pack adds entries, and keeps the rest', () => {
  const { cards, strings, packs } = withPacks(pack('moon', MOON));
  expect(cards.ids().sort()).toEqual([...own.cards.ids(), 'trial_cut'].sort());
  expect(strings.get('en/content').card).toEqual({ ...own.strings.get('en/content').card, trial_cut: 'Moon Cut' });
  expect(packs.map(({ id }) => id)).toEqual(['lanternfall', 'moon']);
});

test('an entry or a row is replaced whole, in its place, and the last pack wins', () => {
  const first = pack('first', { 'cards.json': { bash: CUT }, 'monsters.csv': 'id,level,guard\nslime,9,3' });
  const { cards, monsters } = withPacks(first, pack('second', { 'cards.json': { bash: { ...CUT, cost: 3 } } }));
  expect(cards.get('bash')).toMatchObject({ cost: 3, effects: [{ amount: 7 }] });
  expect(monsters.get('slime')).toMatchObject({ level: 9, guard: 3, gait: 'walk' });
  expect([cards.ids(), monsters.ids()]).toEqual([own.cards.ids(), own.monsters.ids()]);
});

test('other files change value by value, and null removes a key', () => {
  const { rules, sounds } = withPacks(
    pack('soft', { 'rules/combat.json': { hearts: { start: 2 } }, 'sounds.json': { monsters: { slime: null } } }),
  );
  expect(rules.combat).toEqual({ ...own.rules.combat, hearts: { ...own.rules.combat.hearts, start: 2 } });
  expect(Object.keys(sounds.monsters)).toEqual(Object.keys(own.sounds.monsters).filter((id) => id !== 'slime'));
});

test('two packs can add to one entry’s list, and to one file’s', () => {
  const adding = (id, monster) => pack(id, { 'regions.json': { 'crypt+': { 'lineups+': [[monster]] } } });
  const crypt = own.regions.get('crypt');
  expect(withPacks(adding('a', 'orc'), adding('b', 'pig')).regions.get('crypt')).toEqual({
    ...crypt,
    lineups: [...crypt.lineups, ['orc'], ['pig']],
  });
  const { acts } = withPacks(pack('c', { 'acts.json': { old_crypt: { 'bosses+': ['imugi'] } } }));
  expect(acts.get('old_crypt').bosses).toEqual([...own.acts.get('old_crypt').bosses, 'imugi']);
  expect(() => withPacks(pack('d', { 'cards.json': { 'nope+': {} } }))).toThrow(
    'nope+: there is no card "nope" to change',
  );
});

test('only a pack that changes play is counted as one', () => {
  const words = pack('words', { 'strings/en/content.json': { card: { strike: 'Thwack' } } });
  expect(withPacks(words, pack('moon', MOON)).playPacks).toEqual([{ id: 'moon', name: 'moon', version: '1' }]);
});

test('a pack may use what an earlier one adds, but not what a later one does', () => {
  const [moon, deck] = [pack('moon', MOON), pack('deck', { 'scenarios/try.json': { seed: 'a', deck: ['trial_cut'] } })];
  expect(withPacks(moon, deck).scenarios.get('try').deck).toEqual(['trial_cut']);
  expect(() => withPacks(deck, moon)).toThrow('pack "deck": scenarios/try.json: deck: there is no card "trial_cut"');
});

test.each([
  [{ 'cards.json': { trial_cut: { ...CUT, cost: -1 } } }, 'cards.json: trial_cut.cost: Too small'],
  [{ 'cards.json': '{ "a" }' }, 'cards.json: line 1, column 7: not valid JSON'],
  [{ 'cards.json': { nameless_cut: CUT } }, 'strings/en/content.json: card.nameless_cut: this name is missing'],
  [{ 'card.json': {} }, 'card.json: whole file: the game reads no such file'],
  [{ 'rules/duel.json': { energy: null } }, 'rules/duel.json: energy: this value is missing'],
  [{ 'monsters.csv': 'id,level,guard\nrat,one,8' }, 'monsters.csv: row 2, column level'],
  [{ 'rooms/pit.txt': 'kind: pit' }, 'rooms/pit.txt: '],
])('a fault names its pack and file (%#)', (files, message) => {
  expect(() => withPacks(pack('moon', MOON), pack('bad', files), pack('after', {}))).toThrow(`pack "bad": ${message}`);
});

test('a folder that is no pack is named by its path, and an id serves once', () => {
  const [empty, nameless] = [scratchFolder(), pack('x', { 'pack.json': { id: 'x', version: '1' } })];
  expect(() => withPacks(join(empty, 'gone'))).toThrow(`${join(empty, 'gone')}: pack: no such folder`);
  expect(() => withPacks(empty)).toThrow(`${empty}: whole pack: it has no pack.json`);
  expect(() => withPacks(nameless)).toThrow(`${join(nameless, 'pack.json')}: name: this value is missing`);
  expect(() => withPacks(pack('moon', {}), pack('moon', {}))).toThrow('an earlier pack is also called "moon"');
});

test('the command line takes any number of packs', async () => {
  const { stdout } = await runCli('check', '--json', '--pack', pack('a', MOON), '--pack', pack('b', {}));
  expect(JSON.parse(stdout).counts.techniques).toBe(own.cards.all().filter(({ reward }) => reward).length + 1);
});

test.each([
  'check',
  'hero --seed a --class knight --race human --gender m',
  'odds --bonus 1 --guard 9',
  'map --seed a',
  'sim --seed a',
  'duels --seed a --runs 1',
  'monsters x',
  'replay x',
  'play',
])('%s reads --pack', async (command) => {
  const bad = pack('bad', { 'rules/duel.json': { energy: 0 } });
  expect(await refusalOf(...command.split(' '), '--pack', bad)).toMatch(/^pack "bad": rules\/duel.json: energy/);
});
