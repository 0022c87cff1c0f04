/** Sweeps the game's own lines. */
import { expect, test } from 'vitest';
import { shipped as content } from '../../../../tools/testing/shipped.ts';
import { countKey } from '../../../content/index.ts';
import { createWorld, worldSchema } from '../../../entities/index.ts';
import { createLanguage } from '../../../platform/language.ts';
import { createSim } from '../../lifecycle.ts';
import { addHero } from '../hero/index.ts';
import { speak } from './speak.ts';

const lines = content.lines.all();
const KILLERS = [...content.monsters.ids(), ...content.debuffs.ids(), 'spikes', 'log', 'gaveUp'];
const SUBJECTS = { bossesMet: content.bosses.ids(), endings: content.rules.story.endings };

function raise(counts, counter, of, amount) {
  for (const key of [counter, countKey(counter, of)]) counts[key] = Math.max(counts[key] ?? 0, amount);
}

function count({ home: { record } }, { fact, count: counter, of, different, atLeast }) {
  // What the last run did, the player has done.
  for (const counts of fact === 'inRun' ? [record.counts, record.last.counts] : [record.counts]) {
    if (!different) raise(counts, counter, of, atLeast);
    else for (const subject of SUBJECTS[counter].slice(0, atLeast)) raise(counts, counter, subject, 1);
  }
}

/** Changes the world as little as will meet a lower bound or an `is`. An upper bound has to hold by itself. */
function bringAbout(sim, condition) {
  const { home } = sim.world;
  const { record, heroes } = home;
  const [hero] = heroes;
  const value = condition.is ?? condition.atLeast;
  if (value === undefined) return;
  const ways = {
    ever: () => count(sim.world, condition),
    inRun: () => count(sim.world, condition),
    lordsAtRest() {
      for (const lord of content.lords.ids().slice(0, value)) raise(record.counts, 'lordsRested', lord, 1);
    },
    lossesInARow: () => Object.assign(record, { lossesInARow: value }),
    bank: () => Object.assign(home, { bank: value }),
    heroes() {
      while (heroes.length < value) heroes.push({ ...hero, id: sim.world.nextId++ });
    },
    kindsBound: () => Object.assign(home, { bound: content.monsters.ids().slice(0, value) }),
    heroLevel: () => Object.assign(hero, { level: value }),
    heroClass: () => Object.assign(hero, { class: value }),
    wears: () => Object.assign(hero.equipment, { [content.items.get(value).slot]: { item: value, enchant: 0 } }),
    lastKiller: () => KILLERS.includes(value) && Object.assign(record.last, { killer: value, outcome: 'died' }),
    lastOutcome: () => Object.assign(record.last, { outcome: value }),
    lastKind: () => Object.assign(record.last, { kind: value }),
    lastAct: () => Object.assign(record.last, { act: Math.min(value, content.acts.size) }),
    lastNight: () => Object.assign(record.last, { night: Math.min(value, content.nights.length) }),
    lastRegion: () => Object.assign(record.last, { region: value }),
    lastBoss: () => Object.assign(record.last, { boss: value }),
  };
  ways[condition.fact]();
}

/** From the line that opens its conversation to itself. */
function leadUpTo(line) {
  const before = lines.find(({ next }) => next === line.id);
  return before ? [...leadUpTo(before), line] : [line];
}

function isHeardInSomeState(line) {
  const sim = createSim(content, createWorld({ guest: false }));
  const { record } = sim.world.home;
  const conversation = leadUpTo(line);
  record.talk.heroId = addHero(sim).id;
  record.last = {
    kind: 'descent',
    outcome: 'died',
    killer: null,
    night: 1,
    act: 1,
    region: null,
    boss: null,
    counts: {},
  };
  for (const condition of conversation.flatMap(({ when }) => when)) bringAbout(sim, condition);
  record.talk.heard = conversation
    .flatMap(({ after }) => after)
    .map((id) => ({ line: id, run: record.counts.runs ?? 0 }));
  worldSchema.parse(sim.world);
  const [{ on, speaker }] = conversation;
  // Those that outrank it have their turn first.
  while (speak(sim, on, [speaker]));
  return sim.events.some((event) => event.line === line.id);
}

test('there is a state in which each line is said', () => {
  expect(lines.length).toBeGreaterThanOrEqual(400);
  expect(lines.filter((line) => !isHeardInSomeState(line)).map(({ id }) => id)).toEqual([]);
});

test.each([
  ['en', 140],
  ['ko', 75],
])('in %s no two lines are alike, none is longer than %i characters, and no words lack a line', (code, longest) => {
  const { t } = createLanguage(content, code);
  const texts = lines.map(({ id }) => t(`line.${id}`));
  expect(texts.filter((text, index) => text.length > longest || texts.indexOf(text) !== index)).toEqual([]);
  const worded = Object.values(content.strings.get(`${code}/later/lines`).line).flatMap(Object.keys);
  expect(worded).toHaveLength(lines.length);
});
