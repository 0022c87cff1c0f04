import { impactOf } from '../../app/view/impact.ts';
import type { Content } from '../../content/index.ts';
import type { GameEvent } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { afterglow, wave } from '../paint/easing.ts';

/** A greater jolt also lasts longer. */
const SHAKE_MS = { least: 140, perPx: 36 };
const BOSS_ENTRANCE_PX = 6;

interface Jolt {
  t: number;
  px: number;
  ms: number;
}

function joltOf(event: GameEvent, content: Content): Jolt | null {
  const { type, t } = event;
  if (type === 'bossAppeared') return { t, px: BOSS_ENTRANCE_PX, ms: content.rules.monsters.bossEntranceMs };
  const { shakePx: px = 0, afterMs = 0 } = impactOf(event, content) ?? {};
  return px > 0 ? { t: t + afterMs, px, ms: SHAKE_MS.least + SHAKE_MS.perPx * px } : null;
}

/** How the camera shakes. Jolts never add up: the strongest is felt. */
export class Quake {
  private jolts: Jolt[] = [];

  hear(event: GameEvent, content: Content): void {
    const next = joltOf(event, content);
    if (next) this.jolts = [...this.jolts.filter(({ t, ms }) => event.t < t + ms), next];
  }

  offset(now: number): Point {
    const px = Math.max(0, ...this.jolts.map((jolt) => jolt.px * afterglow(now - jolt.t, jolt.ms)));
    return { x: px * wave(now, 53), y: px * wave(now, 71) };
  }
}
