import { isFighting, type Monster, type Place } from '../../entities/index.ts';
import { containsAt } from '../../rules/geometry.ts';
import { mixColours, WHITE } from '../paint/colours.ts';
import { closing, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill } from '../paint/shapes.ts';

const CROWD = { from: 8, full: 24, easeMs: 500 };
/** Each step of shade costs the canvas renderer a copy of every part. */
const SHADE = { tint: 0xa6acce, steps: 4 };
/** The room behind a crowd loses its lights and its detail. */
const BACKDROP = { tint: 0x101630, alpha: 0.46 };

/** How crowded the screen is, from 0 to 1. The more so, the more all but the hero and the threats step back. */
export class Crowding {
  private share: number | null = null;
  private before = 0;

  follow({ game, view, now }: Picture, { monsters }: Place): number {
    let count = 0;
    for (const monster of monsters)
      if (isFighting(monster) && containsAt(view, monster.body.x, monster.body.y)) count++;
    const goal = game.screen === 'play' ? progress(count - CROWD.from, CROWD.full - CROWD.from) : 0;
    const share = this.share ?? goal;
    this.share = share + (goal - share) * closing(now - this.before, CROWD.easeMs);
    this.before = now;
    return this.share;
  }
}

/** Every other one is darker, as if a row behind, so that two of a kind do not run together. */
export function shadeInCrowd({ id }: Monster, crowding: number): number {
  return id % 2 === 0 ? mixColours(WHITE, SHADE.tint, Math.round(crowding * SHADE.steps) / SHADE.steps) : WHITE;
}

/** Over all that is behind the terrain, so that the monsters stand out in their own colours. */
export function paintCrowdShade({ pen, view }: Picture, crowding: number): void {
  if (crowding > 0.02) pen.draw(fill(view, BACKDROP.tint, BACKDROP.alpha * crowding));
}
