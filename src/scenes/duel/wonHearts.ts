import type { Game } from '../../app/game.ts';
import type { GameEvent } from '../../entities/index.ts';
import { centreOf, type Point } from '../../rules/geometry.ts';
import { QUARTERS_PER_HEART } from '../../rules/units.ts';
import { HUD } from '../hud/layout.ts';
import { DANGER } from '../paint/colours.ts';
import { easeOut, mix, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';

const HEART = { riseMs: 420, flyMs: 460, risePx: 46, pitchPx: 23, scale: 1.9 };

/** In a bell's duel, each quarter that is won back rises from the banished monster and flies to the hearts. */
export class WonHearts {
  private fallen: Point[] = [];
  private flying: { t: number; from: Point; to: Point; quarters: number }[] = [];

  hear(event: GameEvent, { world, actorBoxes }: Game): void {
    if (world.run?.duel?.kind !== 'bell') return;
    if (event.type === 'cardPlayed' || event.type === 'potionDrunk' || event.type === 'turnEnded') this.fallen = [];
    const box = event.type === 'monsterDied' && actorBoxes.get(event.id);
    if (box) this.fallen.push(centreOf(box));
    if (event.type !== 'heroHealed') return;
    const from = this.fallen.shift();
    const heart = Math.ceil(event.left / QUARTERS_PER_HEART) - 0.5;
    const to = { x: HUD.margin + heart * HEART.pitchPx, y: HUD.firstRowY };
    if (from) this.flying.push({ t: event.t, from, to, quarters: Math.min(QUARTERS_PER_HEART, event.quarters) });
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
