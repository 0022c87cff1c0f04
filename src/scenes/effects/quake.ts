import type { Content } from '../../content/index.ts';
import type { GameEvent } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { afterglow, wave } from '../paint/easing.ts';
import { feltBlow } from './hurt.ts';

const SHAKE_MS = 300;

function jolt(event: GameEvent, content: Content): { px: number; ms: number } | null {
  switch (event.type) {
    case 'bossAppeared':
      return { px: 6, ms: content.rules.monsters.bossEntranceMs };
    case 'bossEnraged':
    case 'bossBroken':
      return { px: 7, ms: 2 * SHAKE_MS };
    case 'monsterStunned':
      return { px: 3, ms: SHAKE_MS };
    case 'monsterStruck':
      return ['wave', 'burst'].includes(content.attacks.get(event.attack).kind) ? { px: 3, ms: SHAKE_MS } : null;
    default: {
      const px = feltBlow(event, content)?.shakePx;
      return px ? { px, ms: SHAKE_MS } : null;
    }
  }
}

/** How the camera shakes. A small jolt never cuts a greater one short. */
export class Quake {
  private latest = { t: Number.NEGATIVE_INFINITY, px: 0, ms: SHAKE_MS };

  hear(event: GameEvent, content: Content): void {
    const next = jolt(event, content);
    if (next && next.px >= this.strength(event.t)) this.latest = { ...next, t: event.t };
  }

  offset(now: number): Point {
    const px = this.strength(now);
    if (px === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return { x: 0, y: 0 };
    return { x: px * wave(now, 53), y: px * wave(now, 71) };
  }

  private strength(now: number): number {
    return this.latest.px * afterglow(now - this.latest.t, this.latest.ms);
  }
}
