/** The simulation's share of what a player or a modder waits for. */
import { FORMAT_VERSION } from '../../src/app/saves/migrations.ts';
import { openWorld } from '../../src/app/saves/openWorld.ts';
import { Planner } from '../../src/bots/duel/plan.ts';
import { observe } from '../../src/bots/observe.ts';
import { type Content, nth, openActs, parseContent, scenarioSchema } from '../../src/content/index.ts';
import { Memo } from '../../src/content/memo.ts';
import { ticks } from '../../src/rules/units.ts';
import {
  checkTemplate,
  createSim,
  KINDS,
  restore,
  type Sim,
  snapshot,
  startScenario,
  step,
} from '../../src/systems/index.ts';
import { incomingDamage, preview } from '../../src/systems/queries/index.ts';
import { readPacks } from '../data/index.ts';
import { type Bench, cpuMsOf, type Figure, median } from './bench.ts';
import { openHall, ROOMFUL } from './crowd/hall.ts';

/** What may follow a press without a sign of work: 100 ms, at a quarter of this machine's speed. */
const PRESS_MS = 25;
const ROUNDS = { warming: 3, counted: 7 };
const BIG_DECK = 60;
const SAVED_RUN = 'typical-act-3';
/** By then every monster has had a thought, and so needed its room's jump graph. */
const FIRST_TICKS = 10;

/** The median time of what `prepare` returns. The content remembers nothing from round to round, as in a new act. */
function medianMs(content: Content, prepare: (fresh: Content, round: number) => () => void): number {
  const times = Array.from({ length: ROUNDS.warming + ROUNDS.counted }, (_, round) =>
    cpuMsOf(prepare({ ...content, memo: new Memo() }, round)),
  );
  return median(times.slice(ROUNDS.warming));
}

function afterPress(name: string, measured: number, note: string): Figure {
  return { name, measured, baseline: PRESS_MS, unit: 'ms', ratio: measured / PRESS_MS, target: { atMost: 1 }, note };
}

function enterLastAct(content: Content): Figure {
  const ms = medianMs(content, (fresh, round) => {
    const scenario = scenarioSchema.parse({ seed: `wait-${round}`, act: openActs(content).length });
    return () => startScenario(createSim(fresh), scenario);
  });
  return afterPress('enter-act', ms, 'the last act, with a new map each round');
}

function seekIntoFight(content: Content): Figure {
  const msWith = (count: number): number => {
    const saved = snapshot(openHall(content, count));
    return medianMs(content, (fresh) => () => {
      const sim = restore(fresh, saved);
      for (let tick = 0; tick < FIRST_TICKS; tick++) step(sim);
    });
  };
  return afterPress(
    'seek-fight',
    msWith(ROOMFUL),
    `with ten times the room and pack, ${msWith(10 * ROOMFUL).toFixed(1)} ms`,
  );
}

function resumeRun(content: Content): Figure {
  const sim = createSim(content);
  startScenario(sim, content.scenarios.get(SAVED_RUN));
  const saved = snapshot(sim);
  const ms = medianMs(content, (fresh) => () => {
    const { world } = openWorld(fresh, JSON.parse(saved), FORMAT_VERSION);
    if (!world.run) throw new Error('The saved run was set aside');
    const resumed = createSim(fresh, world);
    for (let tick = 0; tick < FIRST_TICKS; tick++) step(resumed);
  });
  return afterPress('resume', ms, `reading and checking a save of ${Math.round(saved.length / 1000)} kB in act 3`);
}

function openBigDuel(content: Content, round: number): Sim {
  const cards = content.cards.entries().flatMap(([id, { reward }]) => (reward ? id : []));
  const deck = Array.from({ length: BIG_DECK }, (_, index) => nth(cards, 1 + ((index + round) % cards.length)));
  const sim = createSim(content);
  startScenario(sim, { ...content.scenarios.get('duel'), seed: `wait-${round}`, deck });
  for (let tick = 0; sim.world.run?.duel?.phase !== 'hero'; tick++) {
    if (tick > ticks(10_000)) throw new Error('The duel did not begin');
    step(sim);
  }
  return sim;
}

function liftEveryCard(content: Content): Figure {
  const previewMs = medianMs(content, (fresh, round) => {
    const sim = openBigDuel(fresh, round);
    const { hand = [], enemies = [] } = sim.world.run?.duel ?? {};
    const moves = hand.flatMap(({ uid }) => enemies.map(({ id }) => ({ type: 'playCard', uid, target: id }) as const));
    return () => {
      for (const move of moves) {
        preview(sim, move);
        incomingDamage(sim, move);
      }
    };
  });
  const planMs = medianMs(content, (fresh, round) => {
    const view = observe(openBigDuel(fresh, round));
    return () => view?.duel && new Planner(fresh).next(view.duel(), view.resources);
  });
  return afterPress(
    'big-deck',
    previewMs,
    `every card in hand at every enemy; a bot plans the turn in ${planMs.toFixed(1)} ms`,
  );
}

/** Once only, as the command does it. */
function checkRooms(): { content: Content; figure: Figure } {
  const packs = readPacks();
  const baseline = cpuMsOf(() => parseContent(packs, KINDS));
  const content = parseContent(packs, KINDS);
  const measured = cpuMsOf(() => {
    for (const room of content.rooms.all()) checkTemplate(content, room);
  });
  return {
    content,
    figure: {
      name: 'check',
      measured,
      baseline,
      unit: 'ms',
      ratio: measured / baseline,
      target: { atMost: 3 },
      note: `proving ${content.rooms.size} rooms, against parsing the content`,
    },
  };
}

export const waits: Bench = {
  names: ['enter-act', 'seek-fight', 'resume', 'big-deck', 'check'],
  measure() {
    const { content, figure } = checkRooms();
    return [enterLastAct(content), seekIntoFight(content), resumeRun(content), liftEveryCard(content), figure];
  },
};
