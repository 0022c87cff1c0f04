import type { GameEvent } from '../../entities/index.ts';
import { GOLD, PAPER } from '../paint/colours.ts';
import { afterglow, easeOut, mix, overshoot, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import { around } from '../spells/lines.ts';

const FACE = '20';
const DIE = { lifeMs: 1100, tumbleMs: 200, fadeMs: 240, fromPx: 60, abovePx: 122, scale: 0.95, turns: 1 };
const RAYS = { count: 10, ms: 420, fromPx: 32, toPx: 62 };

/** The weapon's exploding 20: a die that is tossed up over the hero and lands on its face. */
export class ExplodingDie {
  private rolledAt = Number.NEGATIVE_INFINITY;

  hear({ type, t }: GameEvent): void {
    if (type === 'dieExploded') this.rolledAt = t;
  }

  paint({ pen: given, game, now, comfort }: Picture): void {
    const age = now - this.rolledAt;
    const body = game.world.place?.avatar.body;
    if (!body || afterglow(age, DIE.lifeMs) === 0) return;
    const pen = given.faded(progress(DIE.lifeMs - age, DIE.fadeMs) * (1 - game.viewport.duelShare));
    const tossed = comfort.reducedMotion ? 1 : progress(age, DIE.tumbleMs);
    const { x, y } = game.drawnAt(body);
    const at = game.viewport.toScreen({ x, y: y - mix(DIE.fromPx, DIE.abovePx, easeOut(tossed)) });
    const burst = comfort.reducedMotion || comfort.noFlashes ? 0 : afterglow(age - DIE.tumbleMs, RAYS.ms);
    pen.draw(glow(at, { w: 130, h: 130 }, GOLD, 0.5 + 0.5 * burst));
    for (const ray of span(0, burst > 0 ? RAYS.count : 0)) {
      const turn = (2 * Math.PI * ray) / RAYS.count;
      const tip = around(at, mix(RAYS.fromPx, RAYS.toPx, easeOut(1 - burst)), turn);
      pen.draw({ name: 'fx/streak', ...tip, turn, scale: 0.8, tint: GOLD, alpha: burst });
    }
    const scale = DIE.scale * mix(0.4, 1, overshoot(tossed));
    pen.draw({ name: 'fx/die', ...at, scale, turn: 2 * Math.PI * DIE.turns * easeOut(tossed) });
    if (tossed === 1) pen.write(FACE, at, { size: 22, colour: PAPER, align: 0.5 });
  }
}
