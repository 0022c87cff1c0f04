import { currentHero, type GameEvent, type Run } from '../../entities/index.ts';
import { heartFills } from '../../rules/hearts.ts';
import { QUARTERS_PER_HEART } from '../../rules/units.ts';
import { DANGER, PALE_SPIRIT } from '../paint/colours.ts';
import { afterglow, mix, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { paintBadge } from './badge.ts';
import { HUD } from './layout.ts';

const HEART = { pitch: 29, scale: 1.08, popMs: 380, beatMs: 760 };
const IN_A_DUEL = { scale: 0.78, opacity: 0.5 };

/** The two lives. A duel dims the hearts, and takes Spirit away to show it over the hero. */
export class VitalsView {
  private heartsChanged = { t: Number.NEGATIVE_INFINITY, from: 0, to: 0 };
  private spiritChangedAt = Number.NEGATIVE_INFINITY;

  hear(event: GameEvent): void {
    if (event.type === 'spiritHurt') this.spiritChangedAt = event.t;
    if (event.type !== 'heroHurt' && event.type !== 'heroHealed') return;
    const from = event.type === 'heroHurt' ? event.left : event.left - event.quarters;
    this.heartsChanged = { t: event.t, from, to: from + event.quarters };
  }

  paint(picture: Picture, run: Run): void {
    const { pen, game, now } = picture;
    this.paintHearts(picture, run);
    const scale = 1 + 0.4 * afterglow(now - this.spiritChangedAt, HEART.popMs);
    const text = String(currentHero(game.world)?.spirit ?? 0);
    const spirit = { icon: 'spirit', iconScale: 0.85, text, size: 19, colour: PALE_SPIRIT, scale };
    paintBadge(pen.faded(1 - game.viewport.duelShare), spirit, { x: HUD.margin, y: HUD.secondRowY });
  }

  private paintHearts({ pen, game, now }: Picture, { quarters, maxQuarters }: Run): void {
    const { duelShare } = game.viewport;
    const dimmed = pen.faded(mix(1, IN_A_DUEL.opacity, duelShare));
    const size = mix(1, IN_A_DUEL.scale, duelShare);
    const { t, from, to } = this.heartsChanged;
    for (const [index, fill] of heartFills(quarters, maxQuarters).entries()) {
      const hasChanged = from < (index + 1) * QUARTERS_PER_HEART && to > index * QUARTERS_PER_HEART;
      const pop = hasChanged ? afterglow(now - t, HEART.popMs) : 0;
      const beat = quarters === 1 && fill === 1 ? Math.max(0, wave(now, HEART.beatMs)) * (1 - duelShare) : 0;
      const at = { x: HUD.margin + (12 + index * HEART.pitch) * size, y: HUD.firstRowY };
      dimmed.draw(glow(at, { w: 76, h: 76 }, DANGER, 0.7 * Math.max(pop, beat)));
      dimmed.draw({ name: `icons/heart_${fill}`, ...at, scale: HEART.scale * size * (1 + 0.5 * pop + 0.14 * beat) });
    }
  }
}
