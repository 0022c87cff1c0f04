import type { RunOptions } from '../../src/bots/index.ts';
import { type Content, nth } from '../../src/content/index.ts';
import { rollSpec } from '../cli/commands/hero.ts';
import { nthSeed } from '../cli/options.ts';
import type { NightHero } from './nightHeroes.ts';
import { standsOf } from './standing.ts';
import type { CareerTrial, RunTrial } from './trials.ts';

const SEEDS = { aBot: 200, aGroup: 50, ringing: 100, aCheck: 30 };
const CAREERS = { count: 5, runs: 30 };

/** The trials that the bands are measured on. Bands that ask for the same one share its result. */
export class Sets {
  constructor(
    readonly content: Content,
    readonly nightHeroes: readonly NightHero[],
    private readonly seed: string,
  ) {}

  /** The very runs of `sim --seed S --runs 200 --bot B`. */
  newHero(bot: RunOptions['bot'], acts?: number): RunTrial[] {
    return this.runs(SEEDS.aBot, { bot, acts });
  }

  /** `steady`, with the bell and without, gives the figures. The other sets only answer yes or no, and are smaller. */
  ringing(bot: RunOptions['bot'], mostRings?: number): RunTrial[] {
    if (mostRings === undefined) return this.runs(SEEDS.ringing, { bot, comparesPlans: true });
    return this.runs(bot === 'steady' && mostRings === 0 ? SEEDS.ringing : SEEDS.aCheck, { bot, mostRings });
  }

  onNight(bot: RunOptions['bot'], night: number, hero: RunOptions['hero'], acts?: number): RunTrial[] {
    return this.runs(SEEDS.aGroup, { bot, night, hero, acts });
  }

  /** Every class with every forced first active, so that one set of runs measures both. */
  classesAndFirstActives(): RunTrial[] {
    const { content } = this;
    const { gender, race } = content.readyMadeHero;
    const classes = content.classes.ids().filter((id) => content.classes.get(id).hero);
    const actives = content.actives.ids();
    const count = SEEDS.aGroup * Math.max(classes.length, actives.length);
    return this.runs(count, { bot: 'skilled', acts: 1 }).map((trial, index) => {
      const [round, turn] = [Math.floor(index / classes.length), index % classes.length];
      const hero = rollSpec(content, { class: nth(classes, turn + 1), gender, race }, trial.seed);
      return { ...trial, hero, firstActive: nth(actives, ((round + turn) % actives.length) + 1) };
    });
  }

  /** The very careers of `career --seed S --runs 30`. */
  careers(): CareerTrial[] {
    return this.runs(CAREERS.count, { bot: 'steady' }).map(({ seed, bot }) => ({ seed, bot, runs: CAREERS.runs }));
  }

  stands() {
    return standsOf(this.content, this.seed);
  }

  private runs(count: number, options: Omit<RunTrial, 'seed'>): RunTrial[] {
    return Array.from({ length: count }, (_, index) => ({ seed: nthSeed(this.seed, index + 1), ...options }));
  }
}
