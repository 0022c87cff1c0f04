import type { Content } from '../content/index.ts';
import type { GameEvent } from '../entities/index.ts';

function isWorthSaying(event: GameEvent): boolean {
  // A stray key in a menu, or with nothing in reach, is not worth a line.
  return event.type !== 'commandRefused' || (event.reason !== 'notNow' && event.reason !== 'nothingInReach');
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
  private waiting: GameEvent | null = null;
  private offerOpenedAt: number | null = null;

  constructor(private readonly rules: Content['messages']) {}

  hear(event: GameEvent): void {
    const current = this.at(event.t);
    if (event.type === 'runEnded' || event.type === 'runClosed') this.clear();
    else if (event.type === 'offerOpened') this.hold(event.t);
    else if (event.type === 'offerChosen') this.resume(event.t);
    // The last room opens the gate in the tick that secures it, and both are worth their time.
    else if (event.type === 'exitOpened' && current?.type === 'roomSecured') this.waiting = event;
    else if (isWorthSaying(event)) this.say(joined(current, event), event.t);
  }

  /** The event to tell of at this game time, which only goes forward. */
  at(ms: number): GameEvent | null {
    if (this.shown && (this.offerOpenedAt ?? ms) >= this.shown.until) {
      const { waiting } = this;
      this.shown = null;
      this.waiting = null;
      if (waiting) this.say(waiting, ms);
    }
    return this.shown?.event ?? null;
  }

  private say(event: GameEvent, ms: number): void {
    const rule = this.rules[event.type];
    if (!rule || rule.priority < (this.shown?.priority ?? 0)) return;
    this.shown = { event, priority: rule.priority, until: ms + rule.ms };
  }

  /** An offer covers the line, often just as it says how to open the boxes, so the line's time stops meanwhile. */
  private hold(ms: number): void {
    this.offerOpenedAt = ms;
    if (this.shown?.event.type === 'lanternFilled') this.shown = null;
  }

  private resume(ms: number): void {
    if (this.shown) this.shown.until += ms - Math.max(this.offerOpenedAt ?? ms, this.shown.event.t);
    this.offerOpenedAt = null;
  }

  private clear(): void {
    this.shown = null;
    this.waiting = null;
    this.offerOpenedAt = null;
  }
}
