/** What an echo is worth. It is played by the real rules against dummies, so order counts here as it does in a room. */
import type { Content } from '../../../content/index.ts';
import { createEcho, type Echo, type TableCard } from '../../../entities/index.ts';
import { D20 } from '../../../rules/dice.ts';
import { TICK_MS, ticks } from '../../../rules/units.ts';
import {
  advanceStatuses,
  heldStatus,
  isFrozen,
  multiplierOf,
  perStack,
  type StatusBearer,
} from '../../realtime/combat/index.ts';
import { answerWithPowers, playNextBeat } from './beats.ts';
import type { EchoField, EchoHit, FieldFacts, HeroEvent } from './field.ts';
import { inHundredths } from './scale.ts';

/** Each is the mean for a round of the usual length, so a round that skips rests comes to more. */
export interface EchoWorth {
  /** To all the dummies together, with its statuses'. */
  damage: number;
  block: number;
  /** How far it moves the actives' cooldowns on. */
  hasteMs: number;
  /** The share of the time for which a dummy is slowed (twice, if frozen), and for which it takes more from the weapon and the actives too. */
  slowed: number;
  exposed: number;
  /** What it adds to the bell, in percent, and how much longer it keeps itself from fading. */
  bell: number;
  renewedMs: number;
}

/** A search asks about the same few thousand again and again. */
const MOST_REMEMBERED = 20_000;

/** In place of luck: pairs that add up to 21, so that any even number of rolls has a d20's mean. */
const ROLLS = [14, 7, 18, 3, 11, 10, 16, 5, 20, 1, 12, 9, 19, 2, 15, 6, 13, 8, 17, 4];
/** What an exploding die saves of the actives' waits, on the whole. */
const READIED_MS = 1500;
/** The share of a status that dooms which comes to anything: the last hit would often have killed without it. */
const DOOM_SHARE = 0.8;

class DummyField implements EchoField {
  readonly hero: StatusBearer = { statuses: [] };
  readonly total: EchoWorth = { damage: 0, block: 0, hasteMs: 0, slowed: 0, exposed: 0, bell: 0, renewedMs: 0 };
  private rolled = 0;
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

  factsOf(): FieldFacts {
    const isEven = this.echo.round % 2 === 0;
    return { night: 1, spiritPercent: 100, healthPercent: 100, bellFull: false, attacking: isEven };
  }

  tell(event: HeroEvent): void {
    if (event.type === 'echoBlock') this.total.block += event.amount;
    if (event.type === 'echoBell') this.total.bell += event.percent;
  }

  showBolt(): void {}

  showStatus(_card: string, status: string, amount: number): void {
    if (this.content.statuses.get(status).fight?.dooms) this.total.damage += amount * DOOM_SHARE;
  }

  wound(foe: StatusBearer, { damage }: EchoHit): void {
    const dealt = damage * multiplierOf(this.content, foe, 'takenMultiplier');
    this.total.damage += dealt;
    for (const { id } of foe.statuses) {
      const others = this.foesWithin(0, foe).filter((other) => heldStatus(other, id));
      this.total.damage += dealt * others.length * (this.content.statuses.get(id).fight?.leapShare ?? 0);
    }
  }

  gainShield(): boolean {
    return false;
  }

  hasten(ms: number): void {
    this.total.hasteMs += ms;
  }

  roll(): number {
    return ROLLS[this.rolled++ % D20] ?? 1;
  }

  readyActives(): void {
    this.total.hasteMs += READIED_MS;
  }

  /** The time from one beat to the next. */
  pass(): void {
    const { content, total, dummies } = this;
    const { beats, beatMs, worth } = content.rules.echo;
    if (this.echo.beat < worth.attacksPerRound) answerWithPowers(this, ['dodge']);
    if (this.echo.beat < worth.killsPerRound) answerWithPowers(this, ['kill']);
    for (const status of this.hero.statuses) {
      total.damage += (perStack(content, status, 'counterDamage') * worth.attacksPerRound) / beats;
    }
    for (const dummy of dummies) {
      if (multiplierOf(content, dummy, 'speedMultiplier') < 1) total.slowed += 1 / (beats * dummies.length);
      if (isFrozen(content, dummy)) total.slowed += 1 / (beats * dummies.length);
      if (multiplierOf(content, dummy, 'takenMultiplier') > 1) total.exposed += 1 / (beats * dummies.length);
      advanceStatuses(content, dummy, ticks(beatMs), (_dummy, _status, damage) => {
        total.damage += damage;
      });
    }
  }
}

function tryOut(content: Content, cards: readonly TableCard[], act: number, isFaint: boolean): EchoWorth {
  const { beats, worth, faint } = content.rules.echo;
  // It never ages here. It starts just short of faint, so that all that renews it is counted.
  const ageTicks = ticks(faint.afterMs) - (isFaint ? 0 : 1);
  const echo = { ...createEcho(cards.slice(-beats)), ageTicks };
  const field = new DummyField(content, echo, act);
  for (let beat = 0; beat < worth.rounds * beats; beat++) {
    playNextBeat(field);
    field.pass();
    field.total.renewedMs += (ageTicks - echo.ageTicks) * TICK_MS;
    echo.ageTicks = ageTicks;
  }
  const mean = (name: keyof EchoWorth): number => inHundredths(field.total[name] / worth.rounds);
  return {
    damage: mean('damage'),
    block: mean('block'),
    hasteMs: mean('hasteMs'),
    slowed: mean('slowed'),
    exposed: mean('exposed'),
    bell: mean('bell'),
    renewedMs: mean('renewedMs'),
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
