/** Lets every shipped card echo, in every act, and holds it to what its English text says. Nothing here names a card. */

import { beforeAll, describe, expect, test, vi } from 'vitest';
import { STILL } from '../../../tools/testing/actives.ts';
import { echoing } from '../../../tools/testing/echo.ts';
import { SHIPPED, shipped } from '../../../tools/testing/shipped.ts';
import { differences } from '../../../tools/testing/table.ts';
import { createLanguage } from '../../platform/language.ts';
import { TICK_MS } from '../../rules/units.ts';
import { echoDodge, echoKill, endFight, RoomField } from '../../systems/cards/echo/index.ts';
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

/** One of these comes before each card that is tried: whichever its echo answers. */
const lead = (type, ...effects) => ({ cost: 0, type, effects: [...effects, { kind: 'block', amount: BLOCK_BEFORE }] });
const LEADS = {
  card: lead('Skill'),
  Skill: lead('Skill'),
  Attack: lead('Attack'),
  familiar: { ...lead('Skill'), familiar: true },
  roll: lead('Skill', { kind: 'roll' }),
  ...Object.fromEntries(
    Object.entries(STATUS).map(([name, status]) => [name, lead('Skill', { kind: 'status', status, to: 'target' })]),
  ),
};
const leadsAs = (entryFor) => Object.fromEntries(Object.keys(LEADS).map((name) => [`lead_${name}`, entryFor(name)]));

/** No status changes a hit, ends another or heaps up to its most. */
const PLAIN_FACE = { takenMultiplier: 1, leapShare: 0, freezesAt: 0, mostStacks: 999 };
const TUNING = {
  ...SHIPPED,
  ...STILL,
  'cards.json': leadsAs((name) => LEADS[name]),
  'strings/en/content.json': { card: leadsAs(() => 'Lead') },
  'statuses.json': Object.fromEntries(
    shipped.statuses
      .entries()
      .flatMap(([id, { fight }]) => (fight ? [[id, { fight: PLAIN_FACE, ends: undefined }]] : [])),
  ),
};

/** Odd rounds have a high die and a full bell, and even ones neither. */
const dieIn = (round) => (round % 2 ? 17 : 3);
const AGE_MS = 30_000;
beforeAll(() => {
  const spy = vi.spyOn(RoomField.prototype, 'roll').mockImplementation(function () {
    return dieIn(this.echo.round);
  });
  return () => spy.mockRestore();
});

/** `a` is the nearest, `b` is beside it in the wave, and `c` is in range only. */
const MONSTERS = { a: 16, b: 17, c: 6 };
const REACHED = { Bolt: 'a', Volley: 'a', Wave: 'ab', Leap: 'b', All: 'abc' };

/** Gives everything that a card may count, and room for everything that it may give. */
function prepare({ place, run }, round) {
  const held = (side, stacks) =>
    shipped.statuses
      .entries()
      .flatMap(([id, { fight }]) =>
        fight?.on === side && !fight.echoBonus ? { id, stacks, ticksLeft: 99, givers: [] } : [],
      );
  for (const [index, monster] of place.monsters.entries()) monster.statuses = held('monster', 6 - 2 * index);
  run.statuses = held('hero', 4);
  run.build.actives[0].cooldownTicks = COOLDOWN_TICKS;
  Object.assign(run.echo, { skips: 0, added: [], ticksLeft: 1, dieBonus: 0, ageTicks: AGE_MS / TICK_MS });
  run.bell.charge = round % 2;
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
    bell: Math.round(100 * run.bell.charge),
    ageMs: run.echo.ageTicks * TICK_MS,
    dieBonus: run.echo.dieBonus,
    skips: run.echo.skips,
    added: run.echo.added.length,
    spirit: game.hero.spirit,
    mana: game.hero.mana,
  };
}

/** Does to the ledger what one sentence says. */
function follow(ledger, sentence, round, replay) {
  const add = (name, amount) => Object.assign(ledger, { [name]: (ledger[name] ?? 0) + amount });
  const countOf = (per, monster) =>
    ({
      Block: BLOCK_BEFORE + ledger.block,
      card: 2,
      round: Math.min(round, growthRounds),
      monster: 3,
      target: 1,
      familiar: 0,
      pip: dieIn(round),
      'echo card': 2,
    })[per] ??
    ledger[STATUS[per]] ??
    ledger[`${monster}.${STATUS[per]}`] ??
    0;
  const amountOf = (amount, per, monster = 'a') => Math.round(amount * (per ? countOf(per, monster) : 1));
  const readings = [
    [
      /^(Bolt|Volley|Wave|Leap) ([\d.]+)(?:×(\d+))?(?: per (.+))?$/,
      (shape, amount, times = 1, per = '') => {
        for (const monster of REACHED[shape]) add(`${monster}.health`, -times * amountOf(amount, per, monster));
      },
    ],
    [/^Block ([\d.]+)(?: per (.+))?$/, (amount, per) => add('block', amountOf(amount, per))],
    [/^Bell \+(\d+)%$/, (amount) => add('bell', Math.min(100 - ledger.bell, amount))],
    [
      /^(\w+) \+([\d.]+)(?: per (.+))?$/,
      (name, amount, per) => round <= growthRounds && add(STATUS[name], amountOf(amount, per)),
    ],
    [
      /^(Bolt|Wave|Leap) of (\w+) ([\d.]+)( s)?(?: per (.+))?$/,
      (shape, name, amount, isTime, per) => {
        const stacks = isTime ? (1000 * amount) / shipped.statuses.get(STATUS[name]).fight.stepMs : Number(amount);
        for (const monster of REACHED[shape]) add(`${monster}.${STATUS[name]}`, amountOf(stacks, per, monster));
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
    [/^Spread (\w+)$/, (name) => add(`b.${STATUS[name]}`, ledger[`a.${STATUS[name]}`])],
    [/^End (\w+)$/, (name) => Object.assign(ledger, { [`a.${STATUS[name]}`]: 0 })],
    [/^Replay the last (?:\d+ )?cards?$/, replay],
    [/^Next die \+(\d+)$/, (amount) => add('dieBonus', Number(amount))],
    [/^Renew (\d+) s$/, (amount) => add('ageMs', -1000 * amount)],
    [/^(?:Silent|Roll(?: best of \d)?)$/, () => {}],
  ];
  const [pattern, act] = readings.find(([each]) => each.test(sentence)) ?? [];
  if (!pattern) throw new Error(`The sweep cannot read "${sentence}"`);
  act(...pattern.exec(sentence).slice(1));
}

/** Whether what stands before a line's colon comes at that moment: `own`, or one that a Power answers, as it is written. */
function comes(when, { round, moment, leadType }) {
  const [, word = '', number] = /^(1–|\D*)(\d*)/.exec(when);
  const [, answered, every = 1] = /^Each (.+)$/.exec(when) ?? (word === 'Every ' ? [when, 'card', number] : []);
  // The lead has played in every round so far, and the Power in the first.
  if (answered) return moment === answered && (every === 1 || (round + 1) % every === 0);
  const tests = {
    '': true,
    Once: round === 1,
    'From round #': round >= number,
    'In round #': round === Number(number),
    '#+': dieIn(round) >= number,
    '1–#': dieIn(round) <= number,
    'Full bell': round % 2 === 1,
    'Unless it attacks': true,
    'If it attacks': false,
    'If it falls': false,
    'Played first': false,
    'After an Attack': leadType === 'Attack',
    'After a Skill': leadType === 'Skill',
  };
  const holds = when.startsWith('If it has') || tests[when.replace(/\d+(?!.*\d)/, '#')];
  if (holds === undefined) throw new Error(`The sweep cannot read "${when}"`);
  return moment === 'own' && holds;
}

function sentencesFor(lines, occasion) {
  return lines.flatMap(({ text }) => {
    const [, when = '', does] = /^(?:(.+): )?(.+)\.$/.exec(text.replaceAll('\u00a0', ' '));
    let shape = 'Bolt';
    // A status that names no shape goes with the last one of its line.
    return (comes(when, occasion) ? does.split('. ') : []).map((sentence) => {
      shape = /^(Bolt|Wave|Leap)/.exec(sentence.replace('Volley', 'Bolt'))?.[0] ?? shape;
      return STATUS[/^(\w+) \d/.exec(sentence)?.[1]] ? `${shape} of ${sentence}` : sentence;
    });
  });
}

describe.each(shipped.acts.all().map(({ number }) => number))('in act %i', (act) => {
  const [active] = shipped.actives.ids();
  const game = echoing([], Object.values(MONSTERS), { act, cards: { [active]: 1 } }, TUNING);

  test.each(CARDS)('the echo of %j', (card) => {
    const linesOf = (each) => echoLines(english, game.sim.content, echoFaceOf(game.sim, each));
    const lines = echoLines(english, shipped, echoFaceOf(game.sim, card));
    const [, answered = 'card'] = /Each (\w+):/.exec(joined(lines)) ?? [];
    const before = { id: `lead_${answered in LEADS ? answered : 'card'}`, level: 1 };
    const leadType = game.sim.content.cards.get(before.id).type;
    const expectAsWritten = (round, what, act) => {
      prepare(game, round);
      game.log.length = 0;
      const expected = ledgerOf(game);
      const read = (written, moment) => {
        for (const sentence of sentencesFor(written, { round, moment, leadType })) {
          follow(expected, sentence, round, () => read(linesOf(before), 'own'));
        }
      };
      act(expected, read);
      expect(differences(expected, ledgerOf(game)), `"${joined(lines)}", round ${round}, ${what}`).toEqual({});
      expect(game.events('monsterHurt').filter(({ echo }) => !echo)).toEqual([]);
    };
    endFight(game.play);
    game.run.echo.cards = [before, card];
    for (let round = 1; round <= growthRounds + 1; round++) {
      for (let beat = 0; beat < beats; beat++) {
        expectAsWritten(round, `beat ${beat}`, (expected, read) => {
          expected.cooldownMs -= TICK_MS;
          expected.ageMs += TICK_MS;
          if (beat === 0) read(linesOf(before), 'own');
          if (beat === 0 && round > 1 && answered in LEADS) read(lines, answered);
          if (beat === 1) read(lines, 'own');
          game.wait(TICK_MS);
        });
      }
    }
    for (const [deed, answer] of Object.entries({ kill: echoKill, dodge: echoDodge })) {
      expectAsWritten(growthRounds + 1, deed, (expected, read) => {
        read(lines, deed);
        answer(game.play);
        expected.cooldownMs -= TICK_MS;
        expected.ageMs += TICK_MS;
        game.run.echo.ticksLeft = 9;
        game.wait(TICK_MS);
      });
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
