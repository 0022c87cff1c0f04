import { type GameEvent, MIMIC, type Place } from '../../entities/index.ts';
import { JADE } from '../paint/colours.ts';
import { afterglow, overshoot, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';

const APPEAR = { ms: 320, staggerMs: 90 };
const BURST_MS = 300;
/** A mimic has no jade light, and now and then cannot keep still. */
const TWITCH = { everyMs: 1900, ms: 260, turn: 0.07 };

/** Boxes spring up one after another when their room is secured, and jump as they open. */
export class BoxesView {
  private secured = { room: -1, t: 0 };
  private readonly openedAt = new Map<number, number>();

  hear(event: GameEvent): void {
    if (event.type === 'roomSecured') this.secured = event;
    if (event.type !== 'boxOpened') return;
    for (const [id, t] of this.openedAt) if (event.t - t > BURST_MS) this.openedAt.delete(id);
    this.openedAt.set(event.id, event.t);
  }

  paint({ pen, now }: Picture, { boxes }: Place): void {
    let newcomers = 0;
    for (const { id, x, y, room, look, opened } of boxes) {
      const age = room === this.secured.room ? now - this.secured.t - APPEAR.staggerMs * newcomers++ : Infinity;
      const grown = progress(age, APPEAR.ms);
      const burst = afterglow(now - (this.openedAt.get(id) ?? -Infinity), BURST_MS);
      const pulse = opened ? 0 : wave(now + id * 211, 1300);
      const scaleY = 1 + 0.025 * pulse + 0.3 * burst * wave(burst, 0.7);
      const twitch = look === MIMIC ? afterglow(now % TWITCH.everyMs, TWITCH.ms) : 0;
      if (!opened && look !== MIMIC)
        pen.draw(glow({ x, y: y - 18 }, { w: 110, h: 100 }, JADE, grown * (0.3 + 0.1 * pulse)));
      const name = `objects/${look}${opened ? '_open' : ''}`;
      pen.draw({
        name,
        x,
        y,
        scale: overshoot(grown),
        scaleX: 1 / scaleY,
        scaleY,
        turn: TWITCH.turn * twitch * wave(now, 130),
        flash: Math.max(1 - grown, burst ** 2),
      });
    }
  }
}
