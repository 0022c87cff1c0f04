/** What a run's fights cost the hero, and where the hero fell. */
import type { GameEvent, World } from '../../src/entities/index.ts';

export type Life = 'hearts' | 'spirit';
/** A turn at the bell belongs to the fight that it stops. `elsewhere` is between fights. */
export type Fight = 'horde' | 'duel' | 'elite' | 'body' | 'boss' | 'elsewhere';

/** A death, whether or not a talisman undid it. */
export interface Fall {
  act: number;
  fight: Fight;
  /** The room's template. */
  room: string;
  life: Life;
  /** How many it had secured by then. */
  rooms: number;
}

export interface Cost {
  act: number;
  fight: Fight;
  quarters: number;
  spirit: number;
}

export class Danger {
  readonly falls: Fall[] = [];
  /** One for each fight, in order. */
  readonly costs: Cost[] = [];
  /** The blows that reached the hero in real time. */
  readonly blows = { parried: 0, landed: 0 };
  private act = 0;
  private room = '';
  private rooms = 0;
  private now: Cost | null = null;

  hear(event: GameEvent, { place, run }: World): void {
    switch (event.type) {
      case 'actStarted':
        this.act = event.act;
        break;
      case 'roomEntered':
        this.room = place?.map.rooms[event.room]?.template ?? '';
        break;
      case 'roomSealed':
        if (place?.map.rooms[event.room]?.kind === 'horde') this.begin('horde');
        break;
      case 'bossAppeared':
        this.begin('body');
        break;
      case 'duelStarted':
        if (event.kind !== 'bell') this.begin(event.kind);
        break;
      case 'roomSecured':
        this.rooms += 1;
        this.now = null;
        break;
      case 'duelWon':
        if (event.kind !== 'bell') this.now = null;
        break;
      case 'attackRolled':
        if (event.target === 'hero') this.blows[event.hit ? 'landed' : 'parried'] += 1;
        break;
      case 'heroHurt':
        if (this.now) this.now.quarters += event.quarters;
        break;
      case 'spiritHurt':
        if (this.now) this.now.spirit += event.damage;
        break;
      case 'heroDied': {
        const { act, room, rooms } = this;
        const life = run?.quarters === 0 ? 'hearts' : 'spirit';
        this.falls.push({ act, fight: this.now?.fight ?? 'elsewhere', room, life, rooms });
      }
    }
  }

  private begin(fight: Fight): void {
    this.now = { act: this.act, fight, quarters: 0, spirit: 0 };
    this.costs.push(this.now);
  }
}
