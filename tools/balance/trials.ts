import {
  type CareerOptions,
  type CareerRun,
  type DuelOptions,
  type Lineup,
  playCareer,
  playDuel,
} from '../../src/bots/index.ts';
import type { Content } from '../../src/content/index.ts';
import { type Digest, type DigestOptions, digestRun } from '../runs/digest.ts';
import { type Stand, type StandResult, standStill } from './standing.ts';

export interface RunTrial extends Omit<DigestOptions, 'onEvent'> {
  /** The lantern's first offer is this active and nothing else. */
  firstActive?: string;
}

export type CareerTrial = Omit<CareerOptions, 'onEvent'>;

export interface DuelTrial extends Omit<DuelOptions, 'onEvent'> {
  lineup: Lineup;
}

/** One piece of work. It is plain data, so that it can be sent to a job and can name its kept result. */
export type Trial = RunTrial | CareerTrial | DuelTrial | Stand;
export type ResultOf<Kind extends Trial> = Kind extends Stand
  ? StandResult
  : Kind extends CareerTrial
    ? CareerRun[]
    : Kind extends DuelTrial
      ? ReturnType<typeof playDuel>
      : Digest;

export function playTrial(content: Content, { firstActive, ...options }: RunTrial): Digest {
  return digestRun(content, {
    ...options,
    onEvent({ type }, { run }) {
      if (type !== 'offerOpened' || !firstActive || run?.lantern.spent !== 0) return;
      const held = run.build.actives.find(({ id }) => id === firstActive)?.level ?? 0;
      run.offer = [{ kind: 'active', id: firstActive, level: held + 1 }];
    },
  });
}

export function carryOut(content: Content, trial: Trial): ResultOf<Trial> {
  if ('runs' in trial) return [...playCareer(content, trial)];
  if ('lineup' in trial) return playDuel(content, trial.lineup, trial);
  return 'room' in trial ? standStill(content, trial) : playTrial(content, trial);
}
