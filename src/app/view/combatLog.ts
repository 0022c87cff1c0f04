import type { EventOf, GameEvent, World } from '../../entities/index.ts';

export const LOG_LENGTH = 60;

/** `monster` is the kind on the other side of a roll, or null if it was gone by the time that its shot landed. */
type Logged = (EventOf<'attackRolled'> & { monster: string | null }) | EventOf<'levelGained' | 'deathPenalty'>;

/** `serial` tells apart the entries of one tick. */
export type LogEntry = Logged & { serial: number };

function logged(event: GameEvent, { place }: World): Logged | null {
  if (event.type === 'levelGained' || event.type === 'deathPenalty') return event;
  if (event.type !== 'attackRolled') return null;
  const other = event.by === 'hero' ? event.target : event.by;
  return { ...event, monster: place?.monsters.find(({ id }) => id === other)?.kind ?? null };
}

/** The latest dice of the hero in play. It is not saved. */
export class CombatLog {
  private entries: LogEntry[] = [];
  private heroId: number | null = null;

  hear(event: GameEvent, world: World): void {
    const entry = logged(event, world);
    if (!entry) return;
    const earlier = this.read(world);
    this.entries = [{ ...entry, serial: (earlier[0]?.serial ?? 0) + 1 }, ...earlier].slice(0, LOG_LENGTH);
    this.heroId = world.home.heroId;
  }

  /** Newest first. */
  read({ home }: World): readonly LogEntry[] {
    return home.heroId === this.heroId ? this.entries : [];
  }
}
