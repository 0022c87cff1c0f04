import type { Content } from '../../content/index.ts';
import { type Command, createWorld, type GameEvent, type Outcome, type World } from '../../entities/index.ts';
import { ticks } from '../../rules/units.ts';
import { createSim, perform, type Sim, step } from '../../systems/index.ts';
import { heroOf, peopleWithNews } from '../../systems/queries/index.ts';
import { playOut, type RunOptions } from '../playRun.ts';
import { nextOutfitChoice, nextRescue } from '../village.ts';
import { nextOutfitting } from './outfitting.ts';
import { Sights } from './sights.ts';

export interface CareerOptions {
  seed: string;
  runs: number;
  bot: RunOptions['bot'];
  onEvent?: RunOptions['onEvent'];
}

/** One descent, and all that follows it before the next: the village, and perhaps a trip to the Wilds. */
export interface CareerRun {
  run: number;
  outcome: Outcome | 'stalled';
  night: number;
  vows: string[];
  /** The one that it reached. */
  act: number;
  /** These two are as the next run begins. */
  level: number;
  bank: number;
  deeds: string[];
  firstSeen: string[];
  lines: string[];
  ending: string | null;
  /** How its trip to the Wilds ended, if there was one. */
  trip: Outcome | 'stalled' | null;
}

const TRIP_EVERY = 2;
const LOSSES_BEFORE_STEPPING_DOWN = 2;
/** Bounds on what a change in the content could make endless. */
const MOST = { errands: 200, walkMs: 60_000 };

/** A Night higher after a win, and one lower after every second loss in a row. */
function nightFor({ home: { lastNight, nightsOpen, record } }: World, last: CareerRun | undefined): number {
  if (last?.outcome === 'cleared') return Math.min(nightsOpen, lastNight + 1);
  const stepsDown = record.lossesInARow > 0 && record.lossesInARow % LOSSES_BEFORE_STEPPING_DOWN === 0;
  return Math.max(1, lastNight - Number(stepsDown));
}

/** With no Night left to climb, each win in a row adds a vow. It takes them in turn. */
function vowsFor({ nights, vows }: Content, last: CareerRun | undefined): string[] {
  if (last?.outcome !== 'cleared' || last.night < nights.length) return [];
  return [...vows.ids(), ...vows.ids()]
    .slice(last.run % (vows.size || 1))
    .slice(0, Math.min(vows.size, last.vows.length + 1));
}

class Career {
  private readonly sim: Sim;
  private readonly sights = new Sights();
  private heard: GameEvent[] = [];

  constructor(
    content: Content,
    private readonly options: CareerOptions,
  ) {
    this.sim = createSim(content, createWorld({ seed: options.seed, guest: false }));
  }

  play(last: CareerRun | undefined): CareerRun {
    const { world } = this.sim;
    const run = (last?.run ?? 0) + 1;
    const seed = `${this.options.seed} ${run}`;
    const night = nightFor(world, last);
    const vows = vowsFor(this.sim.content, last);
    this.heard = [];
    const { outcome, act } = this.playOut(seed, { type: 'startRun', seed, night, vows });
    this.goRoundVillage(run);
    const trip = run % TRIP_EVERY === 0 ? this.takeTrip(`${seed} wilds`, run) : null;
    const { heard } = this;
    return {
      run,
      outcome,
      night,
      vows,
      act,
      level: heroOf(this.sim).level,
      bank: world.home.bank,
      deeds: heard.flatMap((event) => (event.type === 'deedDone' ? event.deed : [])),
      firstSeen: this.sights.takeNew(),
      lines: heard.flatMap((event) => (event.type === 'lineSpoken' ? event.line : [])),
      ending: heard.find((event) => event.type === 'endingReached')?.ending ?? null,
      trip,
    };
  }

  private readonly hear = (event: GameEvent): void => {
    this.heard.push(event);
    this.sights.note(event, this.sim.world);
    this.options.onEvent?.(event, this.sim.world);
  };

  /** Whether it was taken. */
  private send(command: Command): boolean {
    const events = perform(this.sim, command);
    events.forEach(this.hear);
    return events.every(({ type }) => type !== 'commandRefused');
  }

  private playOut(seed: string, start: Command) {
    const result = playOut(this.sim, start, { seed, bot: this.options.bot, onEvent: this.hear });
    if (result.outcome === 'stalled') this.send({ type: 'giveUp' });
    this.send({ type: 'dismissResult' });
    return result;
  }

  private goRoundVillage(run: number): void {
    const { sim } = this;
    this.send({ type: 'rest' });
    for (const person of peopleWithNews(sim)) this.send({ type: 'talk', person });
    for (let errands = 0; errands < MOST.errands; errands++) {
      const errand = nextOutfitting(sim) ?? nextOutfitChoice(sim, run);
      if (!errand || !this.send(errand)) break;
    }
  }

  /** While someone waits whom it is ready to fetch. */
  private takeTrip(seed: string, run: number): CareerRun['trip'] {
    const { sim } = this;
    const start = nextRescue(sim)?.start;
    if (!start) return null;
    this.send(start);
    for (let tick = 0; !sim.world.run && tick < ticks(MOST.walkMs); tick++) step(sim).forEach(this.hear);
    if (!sim.world.run) return 'stalled';
    const { outcome } = this.playOut(seed, { type: 'move', direction: 1 });
    this.goRoundVillage(run);
    return outcome;
  }
}

/** One new profile plays run after run, by the commands that a player has. */
export function* playCareer(content: Content, options: CareerOptions): Generator<CareerRun> {
  const career = new Career(content, options);
  let last: CareerRun | undefined;
  while ((last?.run ?? 0) < options.runs) {
    last = career.play(last);
    yield last;
  }
}
