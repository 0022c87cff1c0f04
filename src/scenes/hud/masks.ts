import { type Content, maskIconOf } from '../../content/index.ts';
import type { EventOf, GameEvent, Monster } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { masksOf } from '../../systems/queries/index.ts';
import { heightOf } from '../actors/monsterMarks.ts';
import { GOLD, PAPER } from '../paint/colours.ts';
import { afterglow, easeOut, mix, progress, wave } from '../paint/easing.ts';
import type { Pen, Stamp } from '../paint/pen.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';

type Mask = ReturnType<typeof masksOf>[number];

const MASK = { pitch: 48, scale: 1.05, artPx: 32, pipsBeside: 21, pipPitch: 9, popMs: 420, glow: { w: 84, h: 84 } };
const BROKEN = { apartPx: 2.5, tint: 0x8a90b0 };
/** Beside the boss's pips, while it winds up a pattern whose mask is whole. */
const WORN = { abovePx: 52, scale: 0.95 };
const BESIDE = { pitch: 23, scale: 0.62, glow: { w: 56, h: 56 } };
const CRACKING = { ms: 1100, holds: 0.2, scale: 2.2, apartPx: 46, fallPx: 30 };

function iconOf(content: Content, attack: string): string {
  return `icons/${maskIconOf(content, attack)}`;
}

/** Its two halves, one a little higher than the other. */
function paintSplit(pen: Pen, stamp: Stamp, apartPx: number): void {
  const side = MASK.artPx * (stamp.scale ?? 1);
  for (const way of [-1, 1]) {
    const [x, y] = [stamp.x + way * apartPx, stamp.y + (way * apartPx) / 2];
    pen.draw({ ...stamp, x, y, clip: { x: way < 0 ? x - side : x, y: y - side, w: side, h: 2 * side } });
  }
}

function isInUse({ attack }: Monster, { attacks, cracked }: Mask): boolean {
  return !cracked && attack !== null && attack.phase !== 'recover' && attacks.includes(attack.id);
}

/** Beside a boss at the bell, from the top down: the one that its intent comes from is lit. */
export function paintMasksBeside({ pen, game, now, comfort }: Picture, at: Point, intent: number): void {
  const masks = masksOf(game);
  for (const [index, { attack, cracked, intent: own }] of masks.entries()) {
    const bob = comfort.reducedMotion ? 0 : wave(now + 500 * index, 2600);
    const y = at.y + (index - (masks.length - 1) / 2) * BESIDE.pitch + bob;
    const stamp = { name: iconOf(game.content, attack), x: at.x, y, scale: BESIDE.scale * (own === intent ? 1.2 : 1) };
    if (own === intent) pen.draw(glow(stamp, BESIDE.glow, PAPER, 0.8));
    if (cracked) paintSplit(pen, { ...stamp, tint: BROKEN.tint }, BROKEN.apartPx * BESIDE.scale);
    else pen.draw(stamp);
  }
}

/** A boss's masks: on its bar with their dodges, over its head as it uses one, and breaking there. */
export class MasksView {
  private readonly dodgedAt = new Map<string, number>();
  private cracked: EventOf<'maskCracked'> | null = null;

  hear(event: GameEvent): void {
    if (event.type === 'attackDodged') this.dodgedAt.set(event.attack, event.t);
    if (event.type === 'maskCracked') this.cracked = event;
  }

  /** In a row that ends at `right`. */
  paintOnBar(picture: Picture, boss: Monster, right: Point): void {
    const masks = masksOf(picture.game);
    for (const [index, mask] of masks.entries()) {
      const x = right.x - (masks.length - index) * MASK.pitch + MASK.pitch - MASK.pipsBeside;
      this.paintMask(picture, mask, { x, y: right.y }, isInUse(boss, mask));
    }
  }

  /** On the whole screen. */
  paintOverBoss({ pen, game, art, now, comfort }: Picture, boss: Monster): void {
    const { x, y } = game.drawnAt(boss.body);
    const at = game.viewport.toScreen({ x, y: y - heightOf(art, boss) - WORN.abovePx });
    const worn = masksOf(game).find((mask) => isInUse(boss, mask));
    if (worn) pen.draw({ name: iconOf(game.content, worn.attack), ...at, scale: WORN.scale });
    const left = this.cracked ? afterglow(now - this.cracked.t, CRACKING.ms) : 0;
    if (!this.cracked || left === 0) return;
    const parted = comfort.reducedMotion ? 0.15 : progress(1 - left - CRACKING.holds, 1 - CRACKING.holds);
    const shown = pen.faded(progress(left, 0.35));
    const name = iconOf(game.content, this.cracked.attack);
    shown.draw(glow(at, { w: 190, h: 190 }, GOLD, left * (comfort.noFlashes ? 0.35 : 1)));
    const stamp = { name, x: at.x, y: at.y + CRACKING.fallPx * parted ** 2, scale: CRACKING.scale };
    paintSplit(shown, stamp, mix(1, CRACKING.apartPx, easeOut(parted)));
  }

  private paintMask({ pen, game, now, comfort }: Picture, mask: Mask, at: Point, isUsed: boolean): void {
    const { attack, attacks, dodges, needed, cracked } = mask;
    const lastDodge = Math.max(...attacks.map((each) => this.dodgedAt.get(each) ?? Number.NEGATIVE_INFINITY));
    // Once it is broken, a dodge does no more to it.
    const counts = !cracked || (this.cracked?.attack === attack && this.cracked.t >= lastDodge);
    const pop = counts ? afterglow(now - lastDodge, MASK.popMs) : 0;
    const scale = MASK.scale * (comfort.reducedMotion ? 1 : 1 + 0.45 * pop);
    const stamp = { name: iconOf(game.content, attack), ...at, scale };
    pen.draw(glow(at, MASK.glow, isUsed ? PAPER : GOLD, isUsed ? 0.7 : pop));
    if (cracked) paintSplit(pen, { ...stamp, tint: BROKEN.tint }, BROKEN.apartPx);
    else pen.draw(stamp);
    if (!cracked && dodges > 0) {
      const long = mix(0.5, 1.9, dodges / needed);
      const top = (MASK.artPx * scale * 0.84) / 2;
      pen.draw({ name: 'fx/mask_crack', x: at.x, y: at.y + top * (long - 1), scale, scaleY: long });
    }
    for (const pip of span(0, needed)) {
      const name = pip < dodges ? 'icons/level_full' : 'icons/level_empty';
      pen.draw({ name, x: at.x + MASK.pipsBeside, y: at.y - (pip - (needed - 1) / 2) * MASK.pipPitch, scale: 1.15 });
    }
  }
}
