import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { loadContent } from '../../tools/data/index.ts';
import { maxLevelOf, WEAPON } from '../content/index.ts';
import { REFUSALS } from '../entities/index.ts';
import { createLanguage, languagesOf } from '../platform/language.ts';
import { faceOf } from '../systems/queries/index.ts';
import { effectText, faceLines, triggerLines } from './cards/duelText.ts';
import { fightTexts, statTexts } from './cards/fightText.ts';
import { faceTips } from './cards/keywords.ts';
import { boonTips } from './codex/things.ts';
import { intentText } from './duel/fighterText.ts';
import { awakeningChanges } from './screens/awakeningText.ts';
import { messageText } from './screens/messageText.ts';
import { effectsText, optionTips } from './visits/optionText.ts';

const content = loadContent();
const language = createLanguage(content, 'en');

// The language warns of a missing key, so no test here may leave a warning behind.
beforeEach(() => {
  vi.spyOn(console, 'warn')
    .mockReset()
    .mockImplementation(() => {});
});
afterEach(() => expect(console.warn.mock.calls).toEqual([]));

const textOf = ({ text }) => text;

function keysOf(table, prefix = '') {
  return Object.entries(table).flatMap(([key, value]) =>
    typeof value === 'string' ? [prefix + key.replace(/_(one|other)$/, '')] : keysOf(value, `${prefix}${key}.`),
  );
}

/** The keys in the source's calls of `t`, as patterns: a part that is computed matches any name. */
function usedKeys() {
  const src = new URL('../', import.meta.url);
  return readdirSync(src, { recursive: true })
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .flatMap((path) => [...readFileSync(new URL(path, src), 'utf8').matchAll(/\bt\(\s*(?:'([^']+)'|`([^`]+)`)/g)])
    .map(([, plain, template]) => (plain ?? template).replaceAll('.', '\\.').replace(/\$\{[^}]*\}/g, '\\w+'));
}

test('every key in the source is in the language table', () => {
  const keys = content.strings.entries().flatMap(([id, table]) => (id.startsWith('en/') ? keysOf(table) : []));
  expect(usedKeys()).toContain('title\\.play');
  expect(usedKeys().filter((used) => !keys.some((key) => new RegExp(`^${used}$`).test(key)))).toEqual([]);
});

describe.each(languagesOf(content))('in %s', (code) => {
  const language = createLanguage(content, code);
  // A line that Korean lacks is said in English, and an unreadable word gets both particles.
  const broken = code === 'ko' ? /\{\{|[a-z]{3}|NaN|\([가를는과으]\)/ : /\{\{|undefined|NaN/;

  function expectWhole(texts) {
    expect(texts.filter((text) => !text || broken.test(text))).toEqual([]);
  }

  test('every message and refusal has a whole line, for keys and for touch', () => {
    const reasons = { commandRefused: REFUSALS, exitOpened: ['complete', 'time', 'boss'] };
    for (const type of Object.keys(content.messages)) {
      for (const reason of reasons[type] ?? [null]) {
        const named = {
          item: 'rice_ball',
          card: 'ginseng',
          replaced: 'ginseng',
          prize: 'gold',
          rule: 'circle',
          roll: 12,
          person: 'herbalist',
          relic: 'flint',
          potion: 'iron_tea',
          debuff: 'drunk',
          hunger: 'weak',
          monster: 'king_slime',
          bonus: 9,
        };
        const event = {
          type,
          reason,
          ...named,
          act: 1,
          region: 'crypt',
          boss: 'king_slime',
          boxes: 2,
          credits: 5,
          level: 2,
          hp: 6,
          metres: 100,
          doses: 2,
        };
        for (const key of ['F', null]) expectWhole([messageText(language, content, event, key)]);
      }
    }
  });

  test('every card has whole text at every level', () => {
    const { actives, awakenings, passives, cards } = content;
    const levelled = [WEAPON, ...actives.ids(), ...passives.ids()].flatMap((id) =>
      Array.from({ length: maxLevelOf(content, id) }, (_, index) => ({ id, level: index + 1 })),
    );
    const built = [...levelled, ...awakenings.ids().map((id) => ({ id, level: 1 }))];
    const plain = cards.ids().flatMap((id) => [false, true].map((upgraded) => ({ id, level: 1, upgraded })));
    const faces = [...built, ...plain].filter(({ id }) => !passives.has(id)).map((card) => faceOf({ content }, card));
    const triggers = passives.all().flatMap(({ levels }) => levels.flatMap((level) => level.triggers));
    expectWhole([
      ...built.flatMap((card) => [...fightTexts(language, content, card), ...statTexts(language, content, card)]),
      ...faces.flatMap((face) => [...faceLines(language, face), ...faceTips(language, content, face)]).map(textOf),
      ...triggerLines(language, triggers).map(textOf),
    ]);
  });

  test('every relic, potion and choice has whole text', () => {
    const { shop, rest } = content.rules.visits;
    const options = [...shop.services, ...rest, ...content.events.all().flatMap(({ choices }) => choices)];
    const outcomes = options.flatMap(({ effects, roll }) => (roll ? [roll.pass, roll.fail] : [effects]));
    expectWhole([
      ...[...content.relics.ids(), ...content.potions.ids()]
        .flatMap((id) => boonTips(language, content, id))
        .map(textOf),
      ...outcomes.map((effects) => effectsText(language, content, effects)),
      ...options.flatMap((option) => optionTips(language, content, option)).map(textOf),
      ...shop.services.map(({ id }) => language.t(`stall.service.${id}`)),
      ...rest.map(({ id }) => language.t(`campfire.choice.${id}`)),
    ]);
  });

  test('every awakening tells of a new behaviour', () => {
    for (const id of content.awakenings.ids()) {
      const { behaviours, gains, setbacks, duelWas } = awakeningChanges(language, content, id);
      expectWhole([behaviours.join(' '), ...gains, ...setbacks, duelWas]);
    }
  });

  test('every event has its story, and an ending for each way that a choice can go', () => {
    const keys = content.events
      .entries()
      .flatMap(([id, { choices }]) => [
        `event.${id}.name`,
        `event.${id}.story`,
        ...choices.flatMap((choice) =>
          ['label', ...(choice.roll ? ['pass', 'fail'] : ['done'])].map(
            (part) => `event.${id}.choice.${choice.id}.${part}`,
          ),
        ),
      ]);
    expectWhole(keys.map((key) => language.t(key)));
  });

  test('every intent of every enemy has whole text', () => {
    const intents = content.enemies.all().flatMap((enemy) => enemy.intents);
    expectWhole(intents.flatMap((intent) => ['intent', 'deed'].map((voice) => intentText(language, intent, voice))));
  });
});

test('card text is made from the effect, and shows what a level changes', () => {
  const darts = { kind: 'damage', amount: 4, times: 2, to: 'target' };
  expect(effectText(language, darts)).toBe('Deal 4 damage 2\u00a0times.');
  expect(effectText(language, { ...darts, times: 1, to: 'all' }, { ...darts, times: 1, amount: 3 })).toBe(
    'Deal 3 → 4 to all.',
  );
  expect(statTexts(language, content, { id: 'ginseng', level: 2 }, { id: 'ginseng', level: 1 })).toEqual([
    'Hearts +1 → 2.',
  ]);
});

test("a player's text stays text", () => {
  const seed = '<b>$t(title.play) {{seed}} $&';
  expect(language.t('pause.seed', { seed })).toBe(`Seed: ${seed}`);
});

test('the weapon’s card shoots, and gives its range, for a hero with a bow', () => {
  const card = { id: WEAPON, level: 1, shotRange: 10 };
  expect(fightTexts(language, content, card)).toEqual(['Shoots at the nearest foe.']);
  expect(statTexts(language, content, card)[0]).toMatch(/^Range \D*10\D*$/);
});

test('a missing key is reported', () => {
  language.t('no.such.key');
  expect(console.warn.mock.calls.splice(0)).toEqual([['The language table has no "no.such.key".']]);
});

test('an awakening tells what gets worse apart from what gets better', () => {
  const { gains, setbacks } = awakeningChanges(language, content, 'village_guardians');
  expect(setbacks).toEqual([expect.stringContaining('0.6 → 1.2')]);
  expect(gains).toEqual([expect.stringContaining('→ 6.4')]);
});

test('no monster’s name has its own article, since sentences give it one', () => {
  const { monster } = JSON.parse(readFileSync('data/strings/en/content.json', 'utf8'));
  expect(Object.values(monster).filter((name) => /^(The|An?) /.test(name))).toEqual([]);
});
