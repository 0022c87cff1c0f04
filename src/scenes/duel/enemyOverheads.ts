import type { Duel, Enemy, Place } from '../../entities/index.ts';
import { boxAround, centreOf, inflate, type Point } from '../../rules/geometry.ts';
import { intentOf } from '../../systems/queries.ts';
import { paintBadge } from '../hud/badge.ts';
import { BLOCK, DANGER, INK, mixColours, PALE_SPIRIT, PAPER } from '../paint/colours.ts';
import { closing, mix, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill } from '../paint/shapes.ts';
import { paintBlock, paintStatuses, screenBoxOf } from './marks.ts';
import { spreadApart } from './spread.ts';

const BAR = { w: 78, h: 14, above: 22, drainMs: 260, empty: mixColours(INK, DANGER, 0.2) };
/** A bar and the shield at its end. */
const COLUMN_PX = 102;
const ROW = { intent: 27, statuses: 22 };
const INTENTS = {
  Attack: { icon: 'spirit', colour: PALE_SPIRIT },
  Defend: { icon: 'block', colour: BLOCK },
  Strengthen: { icon: 'strength', colour: DANGER },
  Weaken: { icon: 'vulnerable', colour: DANGER },
  Summon: { icon: 'champion', colour: PAPER },
};

/** Over each living enemy: HP and block, its statuses, and what it will do next. */
export class EnemyOverheads {
  /** The HP that the pale end of each bar has drained to. */
  private readonly draining = new WeakMap<Enemy, number>();

  paint(picture: Picture, { monsters }: Place, duel: Duel): void {
    const standing = duel.enemies.flatMap((enemy) => {
      const monster = monsters.find(({ id }) => id === enemy.id);
      return monster && enemy.hp > 0 ? [{ enemy, box: screenBoxOf(picture, monster) }] : [];
    });
    const xs = spreadApart(
      standing.map(({ box }) => centreOf(box).x),
      COLUMN_PX,
    );
    for (const [index, { enemy, box }] of standing.entries()) {
      const [x, y] = [xs[index] ?? box.x, box.y - BAR.above];
      this.paintBar(picture, enemy, { x, y });
      const hasStatuses = paintStatuses(picture.pen, enemy, { x, y: y - ROW.statuses });
      const hasActed = duel.phase === 'enemies' && !duel.toAct.includes(enemy.id);
      if (!hasActed) this.paintIntent(picture, enemy, { x, y: y - ROW.intent - (hasStatuses ? ROW.statuses : 0) });
    }
  }

  private paintBar({ pen, game, language }: Picture, enemy: Enemy, at: Point): void {
    const { hp, maxHp, block } = enemy;
    const drained = mix(this.draining.get(enemy) ?? hp, hp, closing(game.clock.frameMs, BAR.drainMs));
    this.draining.set(enemy, drained);
    const bar = boxAround(at, BAR);
    const inside = inflate(bar, -2);
    pen.draw({ name: 'fx/bar_frame', ...at, tint: block > 0 ? BLOCK : INK });
    pen.draw(fill(inside, BAR.empty));
    pen.draw(fill({ ...inside, w: (inside.w * drained) / maxHp }, PAPER));
    pen.draw({ ...fill({ ...inside, w: (inside.w * hp) / maxHp }, DANGER), shades: [1, 1, 0.7, 0.7] });
    pen.write(language.t('hud.health', { hp, maxHp }), at, { size: 15, colour: PAPER, align: 0.5 });
    paintBlock(pen, block, { x: bar.x - 5, y: at.y }, 1.1);
  }

  private paintIntent({ pen, now }: Picture, enemy: Enemy, { x, y }: Point): void {
    const { kind, value } = intentOf(enemy);
    const badge = { ...INTENTS[kind], text: String(value), size: 24, iconScale: 1.1 };
    paintBadge(pen, badge, { x, y: y + 1.5 * wave(now + enemy.id * 300, 1600) }, 0.5);
  }
}
