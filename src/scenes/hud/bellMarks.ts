import { bellOf } from '../../systems/queries/index.ts';
import { heightOf } from '../actors/monsterMarks.ts';
import { GOLD } from '../paint/colours.ts';
import { wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';

const MARK = { abovePx: 14, ringArtPx: 44, swingMs: 700 };

/** While the bell is full, a small one swings over each monster in its reach. */
export function paintBellMarks({ pen, game, art, now }: Picture): void {
  for (const monster of bellOf(game)?.inReach ?? []) {
    const feet = game.drawnAt(monster.body);
    const head = game.viewport.toScreen({ x: feet.x, y: feet.y - heightOf(art, monster) - MARK.abovePx });
    const scale = Math.max(0.8, monster.size.w / MARK.ringArtPx);
    pen.draw({ name: 'fx/ring', ...game.viewport.toScreen(feet), scale, scaleY: 0.22, tint: GOLD });
    pen.draw({ name: 'fx/bell_mark', ...head, turn: 0.3 * wave(now, MARK.swingMs) });
  }
}
