import { type Content, WEAPON } from '../../content/index.ts';
import type { GameEvent } from '../../entities/index.ts';
import type { Clock } from '../clock.ts';

/** The rules settle a duel's blow at once; it is seen to land this much later, at the end of its lunge. */
export const DUEL_BLOW_MS = 110;

/** How hard an event is felt, and how long after it. */
export interface Impact {
  shakePx: number;
  freezeMs: number;
  afterMs?: number;
}

/** The line of `feedback.hurt` for a blow on the hero. One to Spirit counts as the lightest. */
export function hurtBy(event: GameEvent, { feedback: { hurt } }: Content) {
  if (event.type === 'heroHurt') return hurt[Math.min(event.quarters, hurt.length) - 1];
  const isDuelWound = event.type === 'duelHit' && event.target === 'hero' && event.damage > 0;
  return event.type === 'spiritHurt' || isDuelWound ? hurt[0] : undefined;
}

export function impactOf(event: GameEvent, content: Content): Impact | undefined {
  const { dealt, moments } = content.feedback;
  const byDamage = (amount: number) => dealt.findLast(({ damage }) => amount >= damage);
  switch (event.type) {
    case 'monsterHurt':
      return event.by === WEAPON || event.by === 'arrow' ? byDamage(event.damage) : undefined;
    case 'duelHit': {
      const felt = byDamage(event.damage);
      return felt && { ...felt, afterMs: DUEL_BLOW_MS };
    }
    case 'monsterDied':
      return content.bosses.has(event.monster) ? moments.bossBroken : undefined;
    case 'bellAnswered':
      return event.groups.some(({ banished }) => banished) ? moments.bellAnswered : undefined;
    case 'monsterStruck':
      return moments[content.attacks.get(event.attack).kind];
    default:
      return hurtBy(event, content) ?? moments[event.type];
  }
}

/** Freezes the clock for a heavy blow. */
export class HitStop {
  private latest = { t: Number.NEGATIVE_INFINITY, freezeMs: 0 };

  constructor(private readonly clock: Clock) {}

  hear(event: GameEvent, content: Content): void {
    const { freezeMs = 0, afterMs = 0 } = impactOf(event, content) ?? {};
    const isResting = event.t - this.latest.t < content.feedback.freezeRestMs;
    if (freezeMs <= (isResting ? this.latest.freezeMs : 0)) return;
    this.latest = { t: event.t, freezeMs };
    this.clock.freeze(freezeMs, afterMs);
  }
}
