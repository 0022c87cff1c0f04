import type { GameEvent } from '../../entities/index.ts';
import { boxAround, centreOf, type Rect } from '../../rules/geometry.ts';
import { chestOf } from '../actors/fighters.ts';
import { afterglow, easeOut, progress } from '../paint/easing.ts';
import type { Picture, Stage } from '../paint/picture.ts';
import { clearSpot } from './clearSpot.ts';
import { type Note, notesFor } from './notes.ts';

const FLOAT = { lifeMs: 760, popMs: 120, fadeMs: 220, risePx: 24, apartMs: 140 };
/** From the chest. In a duel the space over a head is taken. */
const START_ABOVE_PX = { realTime: 38, duel: 2 };
/** Roughly, in shares of the text's size. */
const LETTER = { w: 0.55, margin: 0.6 };

/** Damage, misses and gains. Those over one head take turns, and all keep out of each other's way. */
export class FloatingNumbers {
  private afloat: (Note & { spot: Rect; bornAt: number })[] = [];

  hear(event: GameEvent, stage: Stage): void {
    const { world, viewport } = stage.game;
    for (const note of notesFor(event, stage)) {
      const chest = chestOf(stage.game, note.over) ?? ('x' in event ? event : null);
      if (!chest) continue;
      this.afloat = this.afloat.filter(({ bornAt }) => event.t < bornAt + FLOAT.lifeMs);
      const last = this.afloat.findLast(({ over }) => over === note.over);
      const bornAt = Math.max(event.t + (note.delayMs ?? 0), (last?.bornAt ?? -Infinity) + FLOAT.apartMs);
      const h = note.size / viewport.zoom;
      const from = { x: chest.x, y: chest.y - START_ABOVE_PX[world.run?.duel ? 'duel' : 'realTime'] };
      const box = boxAround(from, { w: h * (LETTER.margin + note.text.length * LETTER.w), h });
      const taken = this.afloat.map(({ spot }) => spot);
      this.afloat.push({ ...note, bornAt, spot: clearSpot(box, taken) });
    }
  }

  paint({ pen, game, now }: Picture): void {
    for (const { text, colour, size, spot, bornAt } of this.afloat) {
      const age = now - bornAt;
      if (age < 0 || age > FLOAT.lifeMs) continue;
      const { x, y } = game.viewport.toScreen(centreOf(spot));
      const at = { x, y: y - FLOAT.risePx * easeOut(age / FLOAT.lifeMs) };
      const scale = 1 + 0.45 * afterglow(age, FLOAT.popMs);
      pen.write(text, at, { size, colour, scale, align: 0.5, alpha: progress(FLOAT.lifeMs - age, FLOAT.fadeMs) });
    }
  }
}
