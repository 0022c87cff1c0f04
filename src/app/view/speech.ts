import type { EventOf, EventType, GameEvent } from '../../entities/index.ts';
import { Channel } from '../channel.ts';

export type Spoken = EventOf<'lineSpoken'>;

/** What is still unread after these would be out of turn. The journal has it. */
const CHANGES_OF_SCENE: readonly EventType[] = ['bossAppeared', 'bossBroken', 'runEnded'];

/** The lines that have been said and not yet read, oldest first. */
export class Speech {
  readonly changes = new Channel();
  private waiting: Spoken[] = [];

  get current(): Spoken | undefined {
    return this.waiting[0];
  }

  get hasMore(): boolean {
    return this.waiting.length > 1;
  }

  hear(event: GameEvent): void {
    if (event.type === 'lineSpoken') this.become([...this.waiting, event]);
    else if (CHANGES_OF_SCENE.includes(event.type)) this.become([]);
  }

  /** The player has turned to that speaker, whose oldest line comes first, with what follows it. */
  bringForward(speaker: string): Spoken | undefined {
    const from = this.waiting.findIndex((each) => each.speaker === speaker);
    if (from < 0) return undefined;
    this.become([...this.waiting.slice(from), ...this.waiting.slice(0, from)]);
    return this.current;
  }

  dismiss(spoken: Spoken): void {
    this.become(this.waiting.filter((each) => each !== spoken));
  }

  private become(waiting: Spoken[]): void {
    this.waiting = waiting;
    this.changes.tell();
  }
}
