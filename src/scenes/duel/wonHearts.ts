import type { Game } from '../../app/game.ts';
import type { GameEvent } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { QUARTERS_PER_HEART } from '../../rules/units.ts';
import { actorMiddle } from '../actors/fighters.ts';
import { HUD, heartOffsetPx } from '../hud/layout.ts';
import { DANGER } from '../paint/colours.ts';
import { easeOut, mix, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';

const HEART = { riseMs: 420, flyMs: 460, risePx: 90, scale: 1.9 };

/** Each quarter that a ring wins back rises from the banished pack and flies to the hearts. */
export class WonHearts {
  private fallen: { t: number; at: Point }[] = [];
  private flying: { t: number; from: Point; to: Point; quarters: number }[] = [];

  hear(event: GameEvent, game: Game): void {
    if (event.type === 'bellAnswered') {
      const largestFirst = event.groups.toSorted((a, b) => b.standsFor.length - a.standsFor.length);
      this.fallen = largestFirst.flatMap(({ id, banished }) => {
        const middle = banished && actorMiddle(game, id);
        return middle ? { t: event.t, at: game.viewport.toScreen(middle) } : [];
      });
    }
    if (event.type !== 'heroHealed') return;
    const fallen = this.fallen.shift();
    if (fallen?.t !== event.t) return;
    const { safe } = game.viewport;
    const heart = Math.ceil(event.left / QUARTERS_PER_HEART) - 1;
    const to = { x: safe.x + HUD.margin + heartOffsetPx(heart), y: safe.y + HUD.firstRowY };
    this.flying.push({ t: event.t, from: fallen.at, to, quarters: Math.min(QUARTERS_PER_HEART, event.quarters) });
  }

  paint({ pen, now }: Picture): void {
    this.flying = this.flying.filter(({ t }) => now < t + HEART.riseMs + HEART.flyMs);
    for (const { t, from, to, quarters } of this.flying) {
      const risen = easeOut(progress(now - t, HEART.riseMs));
      const flown = progress(now - t - HEART.riseMs, HEART.flyMs) ** 2;
      const at = { x: mix(from.x, to.x, flown), y: mix(from.y - HEART.risePx * risen, to.y, flown) };
      pen.draw(glow(at, { w: 130, h: 130 }, DANGER, 0.8 * risen));
      pen.draw({ name: `icons/heart_${quarters}`, ...at, scale: mix(HEART.scale * risen, 1, flown) });
    }
  }
}
