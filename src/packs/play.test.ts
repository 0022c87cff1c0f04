import { expect, test } from 'vitest';
import { contentFor } from '../../tools/data/index.ts';
import { scratchFolder } from '../../tools/data/scratch.ts';
import { scenarioSchema } from '../content/index.ts';
import { createWorld } from '../entities/index.ts';
import { createSim, perform, startScenario, step } from '../systems/index.ts';

function withPack(files) {
  const all = Object.entries({ 'pack.json': { id: 'moon', name: 'Moon', version: '1' }, ...files });
  return contentFor({
    pack: [scratchFolder(Object.fromEntries(all.map(([file, value]) => [file, JSON.stringify(value)])))],
  });
}

test('a pack’s deed is done and its line is spoken, beside the game’s own', () => {
  const died = [{ fact: 'ever', count: 'deaths', atLeast: 1 }];
  const content = withPack({
    'cards.json': { moon_cut: { cost: 1, type: 'Attack', reward: true, effects: [{ kind: 'damage' }] } },
    'deeds.json': { moonstruck: { when: died, opens: 'moon_cut' } },
    'lines/smith.json': { moon: { priority: 'story', when: died } },
    'strings/en/content.json': { card: { moon_cut: 'Moon Cut' } },
    'strings/en/later/deeds.json': { deed: { moonstruck: { name: 'Moonstruck', task: 'Fall.' } } },
    'strings/en/later/lines.json': { line: { smith: { moon: 'Mind the moon.' } } },
  });
  const sim = createSim(content, createWorld({ guest: false }));
  const round = [
    { type: 'startRun', seed: 'a' },
    { type: 'giveUp' },
    { type: 'dismissResult' },
    { type: 'talk', person: 'smith' },
  ];
  const events = Array.from({ length: 6 }, () =>
    round.flatMap((command) => [...perform(sim, command), ...step(sim)]),
  ).flat();
  const named = events.flatMap(({ deed, line }) => deed ?? line ?? []);
  expect(named).toEqual(expect.arrayContaining(['first_death', 'moonstruck', 'smith.hello', 'smith.moon']));
});

const again = (on, effect) => ({ on, effects: [effect, effect, effect] });

test.each([
  again('statusGiven', { kind: 'status', status: 'burn', to: 'all' }),
  again('dieRolled', { kind: 'roll', amount: 3 }),
  again('cardPlayed', { kind: 'replay', amount: 3 }),
  again('shuffle', { kind: 'draw', amount: 9 }),
  again('cardExhausted', { kind: 'exhaust' }),
])('a relic that sets itself off on $on comes to an end', (trigger) => {
  const effects = [{ kind: 'status', status: 'burn', to: 'all' }, { kind: 'roll' }, { kind: 'draw', amount: 9 }];
  const content = withPack({
    'relics.json': { loop: { triggers: [trigger] } },
    'cards.json': { spark: { cost: 0, type: 'Skill', exhaust: true, effects } },
    'strings/en/content.json': { relic: { loop: 'Loop' }, card: { spark: 'Spark' } },
  });
  const sim = createSim(content);
  startScenario(sim, {
    ...content.scenarios.get('e2e-duel'),
    relics: ['loop'],
    deck: scenarioSchema.parse({ seed: 'a', deck: Array(12).fill('spark') }).deck,
  });
  for (let tick = 0; tick < 3000 && sim.world.run.duel?.phase !== 'hero'; tick++) step(sim);
  const { uid } = sim.world.run.duel.hand.find(({ id }) => id === 'spark');
  expect(perform(sim, { type: 'playCard', uid })).toContainEqual(
    expect.objectContaining({ type: 'cardPlayed', card: 'spark' }),
  );
});
