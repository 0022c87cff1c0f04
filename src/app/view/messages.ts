import type { Content } from '../../content/index.ts';
import type { Command, GameEvent } from '../../entities/index.ts';
import { minBy } from '../../rules/geometry.ts';

const MOST_WAITING = 3;

/** The commands of play itself. A menu tells of its own refusals, in place. */
const OF_PLAY: readonly Command['type'][] = [
  'interact',
  'ringBell',
  'playCard',
  'targetEnemy',
  'endTurn',
  'drinkPotion',
];

/** The gate opens in the same tick as these, and both are worth their time. */
const OPEN_THE_GATE: readonly GameEvent['type'][] = ['roomSecured', 'bossBeaten'];

const START_AFRESH: readonly GameEvent['type'][] = ['actStarted', 'openingBegan', 'runEnded'];

const COVER_THE_LINE: readonly GameEvent['type'][] = ['offerOpened', 'relicsOffered', 'runEnded'];

const END_THE_HOLD: readonly GameEvent['type'][] = [
  'offerChosen',
  'offerSkipped',
  'rewardChosen',
  'relicChosen',
  'runClosed',
];

function isWorthSaying(event: GameEvent): boolean {
  if (event.type === 'hungerChanged') return event.hunger !== 'fed';
  if (event.type !== 'commandRefused') return true;
  // A stray key in a menu, or with nothing in reach, is not worth a line.
  return OF_PLAY.includes(event.command) && event.reason !== 'notNow' && event.reason !== 'nothingInReach';
}

/** Boxes opened by one press are told of as one sum. */
function joined(earlier: GameEvent | null, event: GameEvent): GameEvent {
  if (earlier?.type !== 'boxOpened' || event.type !== 'boxOpened' || earlier.t !== event.t) return event;
  return { ...event, credits: earlier.credits + event.credits };
}

/** The one line of text on screen. A line is never replaced by one of lower priority. */
export class MessageLine {
  private shown: { event: GameEvent; priority: number; until: number } | null = null;
  /** Said as soon as the line is free. */
  private waiting: GameEvent[] = [];
  private heldAt: number | null = null;
  private isMuted = false;

  constructor(private readonly rules: Content['messages']) {}

  hear(event: GameEvent): void {
    const current = this.at(event.t);
    // The duel's reward covers the line just as an offer does.
    if (event.type === 'bossBeaten') this.hold(event.t);
    // What was said upstairs no longer holds, and the story's opening takes the place of the first act's name.
    if (START_AFRESH.includes(event.type)) this.clear();
    // One who comes home from a run knows the village.
    if (event.type === 'villageEntered' && this.heldAt !== null) return;
    // The pedlar and an event tell of their own doings.
    if (event.type === 'visitStarted') this.isMuted = event.kind !== 'campfire';
    if (event.type === 'visitEnded') this.isMuted = false;
    if (this.isMuted && this.rules[event.type]) return;
    if (COVER_THE_LINE.includes(event.type)) this.hold(event.t);
    else if (END_THE_HOLD.includes(event.type)) this.resume(event.t);
    else if (event.type === 'exitOpened' && current && OPEN_THE_GATE.includes(current.type))
      this.waiting.unshift(event);
    else if (current && this.rules[event.type]?.waits) this.queue(event);
    else if (isWorthSaying(event)) this.say(joined(current, event), event.t);
  }

  /** The event to tell of at this game time, which only goes forward. */
  at(ms: number): GameEvent | null {
    if (this.shown && (this.heldAt ?? ms) >= this.shown.until) {
      const waiting = this.waiting.shift();
      this.shown = null;
      if (waiting) this.say(waiting, ms);
    }
    return this.shown?.event ?? null;
  }

  /** Of too many, the oldest of those that matter least goes unsaid. */
  private queue(event: GameEvent): void {
    this.waiting.push(event);
    if (this.waiting.length <= MOST_WAITING) return;
    const least = minBy(this.waiting, ({ type }) => this.rules[type]?.priority ?? 0);
    this.waiting = this.waiting.filter((each) => each !== least);
  }

  private say(event: GameEvent, ms: number): void {
    const rule = this.rules[event.type];
    if (!rule || rule.priority < (this.shown?.priority ?? 0)) return;
    const replaced = this.shown?.event;
    // The kill that brings a level often secures the room in the same tick.
    if (replaced?.t === ms && this.rules[replaced.type]?.waits) this.waiting.unshift(replaced);
    this.shown = { event, priority: rule.priority, until: ms + rule.ms };
  }

  /** A menu covers the line, often just as it says how to open the boxes or who has come home, so the line's time stops meanwhile. */
  private hold(ms: number): void {
    this.heldAt = ms;
    if (this.shown?.event.type === 'lanternFilled') this.shown = null;
  }

  private resume(ms: number): void {
    if (this.shown) this.shown.until += ms - Math.max(this.heldAt ?? ms, this.shown.event.t);
    this.heldAt = null;
  }

  private clear(): void {
    this.shown = null;
    this.waiting = [];
    this.heldAt = null;
    this.isMuted = false;
  }
}
