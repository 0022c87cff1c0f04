/** Lets every shipped card echo, in every act, and holds it to what its English text says. Nothing here names a card. */

import { describe, expect, test } from 'vitest';
import { STILL } from '../../../tools/testing/actives.ts';
import { echoing } from '../../../tools/testing/echo.ts';
import { SHIPPED, shipped } from '../../../tools/testing/shipped.ts';
import { differences } from '../../../tools/testing/table.ts';
import { createLanguage } from '../../platform/language.ts';
import { TICK_MS } from '../../rules/units.ts';
import { endFight } from '../../systems/cards/echo/index.ts';
import { echoFaceOf } from '../../systems/queries/index.ts';
import { joined } from './duelText.ts';
import { echoLines } from './echoText.ts';
import { echoTip, echoTips, fightStatusTip } from './echoTips.ts';

const [english, korean] = ['en', 'ko'].map((code) => createLanguage(shipped, code));
const { growthRounds, beats } = shipped.rules.echo;
const STATUS = Object.fromEntries(shipped.statuses.ids().map((id) => [english.t(`status.${id}`), id]));
const BLOCK_BEFORE = 7;
const COOLDOWN_TICKS = 9000;
/** In characters. Most take under half of this, and only the fullest awakenings come near it. */
const LONGEST = 60;

const CARDS = [
  ...[...shipped.cards.ids(), ...shipped.awakenings.ids()].map((id) => ({ id, level: 1 })),
  ...shipped.cards.entries().flatMap(([id, { upgrade }]) => (upgrade ? { id, level: 1, upgraded: true } : [])),
  ...shipped.actives.entries().flatMap(([id, { levels }]) => levels.map((_, index) => ({ id, level: index + 1 }))),
];

/** No status changes a hit or heaps up to its most, and a card that only blocks comes before each that is tried. */
const TUNING = {
  ...SHIPPED,
  ...STILL,
  'cards.json': { lead: { cost: 0, type: 'Skill', effects: [{ kind: 'block', amount: BLOCK_BEFORE }] } },
  'strings/en/content.json': { card: { lead: 'Lead' } },
  'statuses.json': Object.fromEntries(
    shipped.statuses
      .entries()
      .flatMap(([id, { fight }]) => (fight ? [[id, { fight: { takenMultiplier: 1, mostStacks: 999 } }]] : [])),
  ),
};

/** `a` is the nearest, `b` is beside it in the ring, and `c` is in range only. */
const MONSTERS = { a: 16, b: 17, c: 6 };
const REACHED = { Bolt: 'a', Volley: 'a', Ring: 'ab', Leap: 'b', All: 'abc' };

/** Gives everything that a card may count, and room for everything that it may give. */
function prepare({ place, run }) {
  const held = (side, stacks) =>
    shipped.statuses
      .entries()
      .flatMap(([id, { fight }]) =>
        fight?.on === side && !fight.echoBonus ? { id, stacks, ticksLeft: 99, givers: [] } : [],
      );
  for (const [index, monster] of place.monsters.entries()) monster.statuses = held('monster', 6 - 2 * index);
  run.statuses = held('hero', 4);
  run.build.actives[0].cooldownTicks = COOLDOWN_TICKS;
  Object.assign(run.echo, { skips: 0, added: [], ticksLeft: 1 });
}

function ledgerOf(game) {
  const { place, run } = game;
  const stacks = (prefix, { statuses }) => statuses.map(({ id, stacks }) => [prefix + id, stacks]);
  const names = Object.keys(MONSTERS);
  return {
    ...Object.fromEntries([
      ...stacks('', run),
      ...place.monsters.flatMap((each, index) => [
        [`${names[index]}.health`, each.health],
        ...stacks(`${names[index]}.`, each),
      ]),
    ]),
    block: game.events('echoBlock').reduce((sum, { amount }) => sum + amount, 0),
    cooldownMs: run.build.actives[0].cooldownTicks * TICK_MS,
    skips: run.echo.skips,
    added: run.echo.added.length,
    spirit: game.hero.spirit,
    mana: game.hero.mana,
  };
}

/** Does to the ledger what one sentence says. */
function follow(ledger, sentence, round) {
  const add = (name, amount) => Object.assign(ledger, { [name]: (ledger[name] ?? 0) + amount });
  const countOf = (per, monster) =>
    ({ Block: BLOCK_BEFORE, card: 2, round: Math.min(round, growthRounds) })[per] ??
    ledger[STATUS[per]] ??
    ledger[`${monster}.${STATUS[per]}`];
  const readings = [
    [
      /^(Bolt|Volley|Ring|Leap) ([\d.]+)(?:×(\d+))?(?: per (\w+))?$/,
      (shape, amount, times = 1, per = '') => {
        for (const monster of REACHED[shape])
          add(`${monster}.health`, -times * Math.round(amount * (per ? countOf(per, monster) : 1)));
      },
    ],
    [/^Block (\d+)$/, (amount) => add('block', Number(amount))],
    [/^(\w+) \+(\d+)$/, (name, amount) => round <= growthRounds && add(STATUS[name], Number(amount))],
    [
      /^(Bolt|Ring|Leap) of (\w+) ([\d.]+)( s)?$/,
      (shape, name, amount, isTime) => {
        const stacks = isTime ? (1000 * amount) / shipped.statuses.get(STATUS[name]).fight.stepMs : Number(amount);
        for (const monster of REACHED[shape]) add(`${monster}.${STATUS[name]}`, stacks);
      },
    ],
    [
      /^All (\w+) ×([\d.]+)$/,
      (name, factor) => {
        for (const monster of REACHED.All) ledger[`${monster}.${STATUS[name]}`] *= factor;
      },
    ],
    [/^Skip (\d+) rests?$/, (amount) => add('skips', Number(amount))],
    [/^Actives ([\d.]+) s sooner$/, (amount) => add('cooldownMs', -Math.round(1000 * amount))],
    [/^(\d+) × .+ in rests$/, (amount) => add('added', Math.min(beats, amount))],
    [/^Silent$/, () => {}],
  ];
  const [pattern, act] = readings.find(([each]) => each.test(sentence)) ?? [];
  if (!pattern) throw new Error(`The sweep cannot read "${sentence}"`);
  act(...pattern.exec(sentence).slice(1));
}

/** The sentences that say what happens on that beat. The card is on beat 1, and `lead` on beat 0. */
function sentencesFor(lines, round, beat) {
  return lines.flatMap(({ text }) => {
    const [, when = '', from, does] = /^(?:(Once|Each card|From round|In round) ?(\d*): )?(.+)\.$/.exec(
      text.replaceAll('\u00a0', ' '),
    );
    const comes = {
      '': beat === 1,
      Once: beat === 1 && round === 1,
      'From round': beat === 1 && round >= from,
      'In round': beat === 1 && round === Number(from),
      'Each card': beat === 0 && round > 1,
    }[when];
    let shape = 'Bolt';
    // A status that names no shape goes with the last one of its line.
    return (comes ? does.split('. ') : []).map((sentence) => {
      shape = /^(Bolt|Ring|Leap)/.exec(sentence.replace('Volley', 'Bolt'))?.[0] ?? shape;
      return STATUS[/^(\w+) \d/.exec(sentence)?.[1]] ? `${shape} of ${sentence}` : sentence;
    });
  });
}

describe.each(shipped.acts.all().map(({ number }) => number))('in act %i', (act) => {
  const [active] = shipped.actives.ids();
  const game = echoing([], Object.values(MONSTERS), { act, cards: { [active]: 1 } }, TUNING);

  test.each(CARDS)('the echo of %j', (card) => {
    const lines = echoLines(english, shipped, echoFaceOf(game.sim, card));
    endFight(game.play);
    Object.assign(game.run.echo, { cards: [{ id: 'lead', level: 1 }, card], ageTicks: 0 });
    for (let round = 1; round <= growthRounds + 1; round++) {
      for (let beat = 0; beat < beats; beat++) {
        prepare(game);
        game.log.length = 0;
        const before = ledgerOf(game);
        const expected = { ...before, block: beat === 0 ? BLOCK_BEFORE : 0, cooldownMs: before.cooldownMs - TICK_MS };
        for (const sentence of sentencesFor(lines, round, beat)) follow(expected, sentence, round);
        game.wait(TICK_MS);
        expect(differences(expected, ledgerOf(game)), `"${joined(lines)}", round ${round}, beat ${beat}`).toEqual({});
        expect(game.events('monsterHurt').filter(({ echo }) => !echo)).toEqual([]);
      }
    }
  });

  test('every echo’s text is short, and it and its tips are whole in both languages', () => {
    for (const language of [english, korean]) {
      for (const parts of CARDS.map((card) => echoFaceOf(game.sim, card))) {
        const text = joined(echoLines(language, shipped, parts));
        const tips = [echoTip(language, shipped), ...echoTips(language, shipped, parts)];
        const all = [text, ...tips.flatMap(({ title, text }) => [title, text])].join(' ');
        expect(text.length, text).toBeLessThanOrEqual(LONGEST);
        expect(all).not.toMatch(language === korean ? /[{}]|[A-Za-z]{2}/ : /[{}]|echoFace|fightHelp|undefined|NaN/);
      }
    }
  });
});

test('a level shows what it changes in the echo', () => {
  const { sim } = echoing([]);
  const [before, after] = [1, 2].map((level) => echoFaceOf(sim, { id: sim.content.rules.duel.weaponCard, level }));
  expect(joined(echoLines(english, sim.content, after, before))).toBe('Bolt 6 → 8.');
});

test('each status’s real-time help gives the numbers of its face', () => {
  const { content } = echoing([]).sim;
  expect(content.statuses.ids().map((id) => fightStatusTip(english, content, id).text)).toEqual([
    'Moves 40% slower. Winds up for 40% longer. Lasts 2.5 s for each.',
    'Takes 50% more from hits. Lasts 1.5 s for each.',
    'Each hit of your echo deals that much more. Lasts the whole fight.',
    'Takes that much damage every 1 s. Then 1 in 3 of it goes. Cannot heal.',
    'A monster that attacks you takes that much, even if you dodge. Lasts the whole fight.',
  ]);
});
