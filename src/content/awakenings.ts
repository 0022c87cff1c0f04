import type { Content } from './content.ts';
import type { ActiveDef } from './schemas/actives.ts';

/** An active and a passive, and the awakening (`id`) that they make. */
export interface Pair {
  id: string;
  active: string;
  passive: string;
}

/** The pairs that an active or a passive is half of. */
export function pairsOf({ awakenings }: Pick<Content, 'awakenings'>, half: string): Pair[] {
  return awakenings.all().filter(({ active, passive }) => half === active || half === passive);
}

/** The id of what a held active has become. One that is awakened and names none has its first. */
export function awakeningOf(active: ActiveDef, held: { awakened: boolean; awakening?: string }): string | undefined {
  return held.awakened ? (held.awakening ?? Object.keys(active.awakenings)[0]) : undefined;
}
