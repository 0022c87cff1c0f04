import { type DuelOptions, lineupsOf, type RunOptions } from '../../src/bots/index.ts';
import { type Content, nth, openActs, type Plan } from '../../src/content/index.ts';
import { rollSpec } from '../cli/commands/hero.ts';
import { nthSeed } from '../cli/options.ts';
import type { NightHero } from './nightHeroes.ts';
import { standsOf } from './standing.ts';
import type { CareerTrial, DuelTrial, RunTrial } from './trials.ts';

const SEEDS = { aBot: 200, aGroup: 50, ringing: 100, aCheck: 30, aPeer: 30, aLineup: 4 };
const CAREERS = { count: 5, runs: 30 };

/** The trials that the bands are measured on. Bands that ask for the same one share its result. */
export class Sets {
  constructor(
    readonly content: Content,
    readonly nightHeroes: readonly NightHero[],
    private readonly seed: string,
  ) {}

  /** The very runs of `sim --seed S --runs 200 --bot B`. The first of `steady`'s are the bell's. */
  newHero(bot: RunOptions['bot'], acts?: number): RunTrial[] {
    const trials = this.runs(SEEDS.aBot, { bot, acts });
    const shared = bot === 'steady' && acts === undefined ? this.ringing(bot) : [];
    return [...shared, ...trials.slice(shared.length)];
  }

  /** `steady`, with the bell and without, gives the figures. The other sets only answer yes or no, and are smaller. */
  ringing(bot: RunOptions['bot'], mostRings?: number): RunTrial[] {
    if (mostRings === undefined) return this.runs(SEEDS.ringing, { bot, comparesPlans: true });
    return this.runs(bot === 'steady' && mostRings === 0 ? SEEDS.ringing : SEEDS.aCheck, { bot, mostRings });
  }

  /** Every plan plays the same seeds. */
  planned(plan: Plan): RunTrial[] {
    return this.runs(SEEDS.aCheck, { bot: 'skilled', plan });
  }

  /** The ordinary and elite line-ups of the open acts, round and round. */
  duels(bot: DuelOptions['bot']): DuelTrial[] {
    const lastAct = openActs(this.content).length;
    const lineups = lineupsOf(this.content).filter(({ kind, act }) => kind !== 'boss' && act <= lastAct);
    return this.runs(SEEDS.aLineup, { bot }).flatMap(({ seed }) =>
      lineups.map((lineup) => ({ seed: `${seed} ${lineup.id}`, bot, lineup })),
    );
  }

  onNight(bot: RunOptions['bot'], night: number, hero: RunOptions['hero'], acts?: number): RunTrial[] {
    return this.runs(bot === 'steady' ? SEEDS.aBot : SEEDS.aGroup, { bot, night, hero, acts });
  }

  /** Every class with every forced first active, so that one set of runs measures both. */
  classesAndFirstActives(): RunTrial[] {
    const { content } = this;
    const { gender, race } = content.readyMadeHero;
    const classes = content.classes.ids().filter((id) => content.classes.get(id).hero);
    const actives = content.actives.ids();
    const count = SEEDS.aPeer * Math.max(classes.length, actives.length);
    return this.runs(count, { bot: 'steady' }).map((trial, index) => {
      const turn = index % classes.length;
      const hero = rollSpec(content, { class: nth(classes, turn + 1), gender, race }, trial.seed);
      return { ...trial, hero, firstActive: nth(actives, (index % actives.length) + 1) };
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
