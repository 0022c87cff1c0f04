import type { RunOptions } from '../../src/bots/index.ts';
import { type Content, nth, openActs } from '../../src/content/index.ts';
import { rollSpec } from '../cli/commands/hero.ts';

/** `random` is left out: it seldom finds its way. The lengths share no factor, so that every mix comes up. */
const BOTS = ['skilled', 'novice', 'careless', 'steady', 'skilled', 'novice', 'hasty'] as const;
const ACTS = [1, 2, 1, 1, 1, 1, 1, 3];

function inTurn<Item>(items: readonly Item[], number: number): Item {
  return nth(items, (number % items.length) + 1);
}

/** Run after run goes through the bots, the acts, the regions, the Nights and the classes, each with a newly rolled hero. */
export function sweepRun(content: Content, number: number): RunOptions {
  const seed = `sweep ${number}`;
  const classes = content.classes.ids().filter((id) => content.classes.get(id).hero);
  const { gender, race } = content.readyMadeHero;
  return {
    seed,
    bot: inTurn(BOTS, number),
    acts: inTurn(ACTS, number),
    // By rounds of `ACTS`, or the longest runs would all go one way.
    route: openActs(content).map(({ regions }, act) => inTurn(regions, Math.floor(number / ACTS.length / (act + 1)))),
    night: (number % content.nights.length) + 1,
    hero: rollSpec(content, { class: inTurn(classes, number), gender, race }, seed),
  };
}
