/** What an echo is worth. It is played by the real rules against dummies, so order counts here as it does in a room. */
import type { Content } from '../../../content/index.ts';
import { createEcho, type Echo, type TableCard } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';
import type { Facts } from '../../conditions.ts';
import { advanceStatuses, multiplierOf, perStack, type StatusBearer } from '../../realtime/combat/index.ts';
import { playNextBeat } from './beats.ts';
import type { EchoField, EchoHit, HeroEvent } from './field.ts';
import { inHundredths } from './scale.ts';

/** Each is the mean for a round of the usual length, so a round that skips rests comes to more. */
export interface EchoWorth {
  /** To all the dummies together, with its statuses'. */
  damage: number;
  block: number;
  /** How far it moves the actives' cooldowns on. */
  hasteMs: number;
  /** The share of the time for which a dummy is slowed, and for which it takes more from the weapon and the actives too. */
  slowed: number;
  exposed: number;
}

/** A search asks about the same few thousand again and again. */
const MOST_REMEMBERED = 20_000;

class DummyField implements EchoField {
  readonly hero: StatusBearer = { statuses: [] };
  readonly total: EchoWorth = { damage: 0, block: 0, hasteMs: 0, slowed: 0, exposed: 0 };
  private readonly dummies: StatusBearer[];

  constructor(
    readonly content: Content,
    readonly echo: Echo,
    readonly act: number,
  ) {
    this.dummies = Array.from({ length: content.rules.echo.worth.monsters }, () => ({ statuses: [] }));
  }

  foesWithin(_tiles: number, from?: StatusBearer): StatusBearer[] {
    return from ? this.dummies.filter((dummy) => dummy !== from) : this.dummies;
  }

  factsOf(): Facts {
    return { night: 1, spiritPercent: 100, healthPercent: 100 };
  }

  tell(event: HeroEvent): void {
    if (event.type === 'echoBlock') this.total.block += event.amount;
  }

  showBolt(): void {}

  showStatus(): void {}

  wound(foe: StatusBearer, { damage }: EchoHit): void {
    this.total.damage += damage * multiplierOf(this.content, foe, 'takenMultiplier');
  }

  gainShield(): boolean {
    return false;
  }

  hasten(ms: number): void {
    this.total.hasteMs += ms;
  }

  /** The time from one beat to the next. */
  pass(): void {
    const { content, total, dummies } = this;
    const { beats, beatMs, worth } = content.rules.echo;
    for (const status of this.hero.statuses) {
      total.damage += (perStack(content, status, 'counterDamage') * worth.attacksPerRound) / beats;
    }
    for (const dummy of dummies) {
      if (multiplierOf(content, dummy, 'speedMultiplier') < 1) total.slowed += 1 / (beats * dummies.length);
      if (multiplierOf(content, dummy, 'takenMultiplier') > 1) total.exposed += 1 / (beats * dummies.length);
      advanceStatuses(content, dummy, ticks(beatMs), (_dummy, _status, damage) => {
        total.damage += damage;
      });
    }
  }
}

function tryOut(content: Content, cards: readonly TableCard[], act: number, isFaint: boolean): EchoWorth {
  const { beats, worth, faint } = content.rules.echo;
  const echo = { ...createEcho(cards.slice(-beats)), ageTicks: isFaint ? ticks(faint.afterMs) : 0 };
  const field = new DummyField(content, echo, act);
  for (let beat = 0; beat < worth.rounds * beats; beat++) {
    playNextBeat(field);
    field.pass();
  }
  const mean = (name: keyof EchoWorth): number => inHundredths(field.total[name] / worth.rounds);
  return {
    damage: mean('damage'),
    block: mean('block'),
    hasteMs: mean('hasteMs'),
    slowed: mean('slowed'),
    exposed: mean('exposed'),
  };
}

/** Of those cards in that order, in the act of that number. Of more than it holds, the last count. */
export function echoWorth(
  content: Content,
  cards: readonly TableCard[],
  act: number,
  isFaint = false,
): Readonly<EchoWorth> {
  const known = content.memo.recall('echo worths', () => new Map<string, EchoWorth>());
  let key = isFaint ? `faint ${act}` : `${act}`;
  for (const { id, level, upgraded } of cards) key += ` ${id}${upgraded ? '+' : ':'}${level}`;
  const remembered = known.get(key);
  if (remembered) return remembered;
  if (known.size >= MOST_REMEMBERED) known.clear();
  const worth = tryOut(content, cards, act, isFaint);
  known.set(key, worth);
  return worth;
}
