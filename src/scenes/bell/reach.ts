import { isFighting, middleOf, type Place } from '../../entities/index.ts';
import { contains } from '../../rules/geometry.ts';
import { bellOf } from '../../systems/queries/index.ts';
import { GOLD } from '../paint/colours.ts';
import { closing, mix } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { paintCircle } from './circle.ts';

/** It is faint while no monster is inside, and gone while none is in sight. */
const OPACITY = { ready: 0.9, empty: 0.35, easeMs: 110 };
const TURN_MS = 60_000;
const FOOT_RING_PX = 40;

/** A full bell's reach round the hero, and a light on each monster that a ring would reach. It lies behind them all. */
export class BellReach {
  private opacity = 0;

  paint({ pen, game, view, now, comfort }: Picture, { avatar, monsters }: Place): void {
    const bell = bellOf(game);
    if (!bell?.isFull || game.screen !== 'play') {
      this.opacity = 0;
      return;
    }
    const isBeset = monsters.some((monster) => isFighting(monster) && contains(view, monster.body));
    const goal = bell.canRing ? OPACITY.ready : Number(isBeset) * OPACITY.empty;
    this.opacity = mix(this.opacity, goal, closing(game.clock.frameMs, OPACITY.easeMs));
    const middle = middleOf(game.drawnAt(avatar.body), game.content.rules.movement.bodyPx);
    paintCircle(
      pen.faded(this.opacity),
      middle,
      bell.reachPx,
      comfort.reducedMotion ? 0 : (2 * Math.PI * now) / TURN_MS,
    );
    for (const { body, size } of bell.calls.flatMap(({ standsFor }) => standsFor)) {
      const feet = game.drawnAt(body);
      pen.draw(glow(middleOf(feet, size), { w: 2.6 * size.w, h: 2.2 * size.h }, GOLD, 0.5));
      pen.draw({ name: 'fx/ring', ...feet, scale: Math.max(0.8, size.w / FOOT_RING_PX), scaleY: 0.22, tint: GOLD });
    }
  }
}
