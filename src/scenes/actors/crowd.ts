import { isFighting, type Monster, type Place } from '../../entities/index.ts';
import { containsAt } from '../../rules/geometry.ts';
import { mixColours, WHITE } from '../paint/colours.ts';
import { closing, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';

const CROWD = { from: 8, full: 24, easeMs: 500 };
/** Each step of shade costs the canvas renderer a copy of every part. */
const SHADE = { tint: 0x9298bc, steps: 4, nearRow: 0.5 };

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
  const depth = crowding * (id % 2 === 0 ? 1 : SHADE.nearRow);
  return mixColours(WHITE, SHADE.tint, Math.round(depth * SHADE.steps) / SHADE.steps);
}
