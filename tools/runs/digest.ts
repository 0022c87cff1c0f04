import { playRun, type RunOptions, type RunResult } from '../../src/bots/index.ts';
import type { Content } from '../../src/content/index.ts';
import type { DuelKind, EventType, GameEvent, World } from '../../src/entities/index.ts';

export type Life = 'hearts' | 'spirit';

export interface ActDigest {
  roomSeconds: number[];
  /** Those that were won. */
  duels: { kind: DuelKind; turns: number }[];
  awakenings: number;
  /** From its start to its boss's fall; null if that never came. */
  seconds: number | null;
}

/** What a run comes to, small enough to keep by the thousand. */
export interface Digest {
  result: RunResult;
  /** Those that it reached. */
  acts: ActDigest[];
  lostLife: Life | null;
  /** By card, in the lantern's offers and the duels' rewards. */
  cards: Record<string, { offered: number; picked: number }>;
}

class Digester {
  readonly digest: Omit<Digest, 'result'> = { acts: [], lostLife: null, cards: {} };
  private readonly lastAt: Partial<Record<EventType, number>> = {};
  private round = 0;

  hear(event: GameEvent, { run }: World): void {
    this.lastAt[event.type] = event.t;
    if (event.type === 'actStarted')
      this.digest.acts.push({ roomSeconds: [], duels: [], awakenings: 0, seconds: null });
    const act = this.digest.acts.at(-1);
    if (!act || !run) return;
    const secondsSince = (start: EventType): number => (event.t - (this.lastAt[start] ?? 0)) / 1000;
    switch (event.type) {
      case 'roomSecured':
        act.roomSeconds.push(secondsSince('roomSealed'));
        break;
      case 'turnStarted':
        this.round = event.round;
        break;
      case 'duelWon':
        act.duels.push({ kind: event.kind, turns: this.round });
        for (const card of run.reward?.cards ?? []) this.count(card, 'offered');
        break;
      case 'rewardChosen':
        if (event.card !== null) this.count(event.card, 'picked');
        break;
      case 'offerOpened':
      case 'offerRerolled':
        for (const { kind, id } of run.offer ?? []) if (kind !== 'bounty') this.count(id, 'offered');
        break;
      case 'offerChosen':
        if (event.choice.kind !== 'bounty') this.count(event.choice.id, 'picked');
        break;
      case 'cardAwakened':
        act.awakenings += 1;
        break;
      case 'bossBeaten':
        act.seconds = secondsSince('actStarted');
        break;
      case 'heroDied':
        this.digest.lostLife = run.quarters === 0 ? 'hearts' : 'spirit';
        break;
      case 'heroRevived':
        this.digest.lostLife = null;
    }
  }

  private count(card: string, what: 'offered' | 'picked'): void {
    const { cards } = this.digest;
    cards[card] ??= { offered: 0, picked: 0 };
    cards[card][what] += 1;
  }
}

/** Rooms come back from run to run, and so do the moves that their jump graphs are built from. */
const ACTS_REMEMBERED = 150;

export function digestRun(content: Content, options: RunOptions): Digest {
  content.memo.keepsForActs = ACTS_REMEMBERED;
  const digester = new Digester();
  const result = playRun(content, {
    ...options,
    onEvent(event, world) {
      options.onEvent?.(event, world);
      digester.hear(event, world);
    },
  });
  return { result, ...digester.digest };
}

export function hasBeaten({ acts }: Digest, act: number): boolean {
  return typeof acts[act - 1]?.seconds === 'number';
}
