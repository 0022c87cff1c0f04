import type { Content } from '../content/index.ts';
import type { GameEvent } from '../entities/index.ts';

function isWorthSaying(event: GameEvent): boolean {
  // A stray key in a menu, or with nothing in reach, is not worth a line.
  return event.type !== 'commandRefused' || (event.reason !== 'notNow' && event.reason !== 'nothingInReach');
}

/** Boxes opened by one press are told of as one sum. */
function joined(earlier: GameEvent | undefined, event: GameEvent): GameEvent {
  if (earlier?.type !== 'boxOpened' || event.type !== 'boxOpened' || earlier.t !== event.t) return event;
  return { ...event, credits: earlier.credits + event.credits };
}

/** The one line of text on screen. A line is never replaced by one of lower priority. */
export class MessageLine {
  private shown: { event: GameEvent; priority: number; until: number } | null = null;
  private heldAt = 0;

  constructor(private readonly rules: Content['messages']) {}

  hear(event: GameEvent): void {
    if (event.type === 'runClosed') this.shown = null;
    if (event.type === 'offerOpened') this.hold(event.t);
    if (event.type === 'offerChosen') this.resume(event.t);
    const rule = this.rules[event.type];
    if (!rule || !isWorthSaying(event)) return;
    if (this.shown && event.t < this.shown.until && rule.priority < this.shown.priority) return;
    this.shown = { event: joined(this.shown?.event, event), priority: rule.priority, until: event.t + rule.ms };
  }

  /** The event to tell of at this game time. */
  at(ms: number): GameEvent | null {
    return this.shown && ms < this.shown.until ? this.shown.event : null;
  }

  /** An offer covers the line, often just as it says how to open the boxes, so the line's time stops meanwhile. */
  private hold(ms: number): void {
    this.heldAt = ms;
    if (this.at(ms)?.type === 'lanternFilled') this.shown = null;
  }

  private resume(ms: number): void {
    if (this.shown) this.shown.until += ms - this.heldAt;
  }
}
