import type { Game } from '../../app/game.ts';
import type { GameEvent, Run } from '../../entities/index.ts';
import { alongArc, type Point } from '../../rules/geometry.ts';
import { actorMiddle } from '../actors/fighters.ts';
import { GOLD, PAPER, SLATE } from '../paint/colours.ts';
import { afterglow, closing, mix, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';

/** `fx/bell` hangs from its origin, and its metal lies between these heights. */
const BELL = { scale: 0.78, abovePx: 20, metalFrom: 8, metalTo: 45, swingMs: 620 };
const BEADS = { count: 20, radiusPx: 28.5 };
const SPARK = { flyMs: 380, arcPx: 70, trail: 6, trailMs: 16 };
const POP_MS = 320;
const FILLED_MS = 700;
const EASE_MS = 70;

/** The bell's charge. Each dodge sends a spark to it from the hero, and is counted as that lands. */
export class BellGauge {
  private sparks: { t: number; from: Point }[] = [];
  private shown: number | null = null;
  private filledAt = Number.NEGATIVE_INFINITY;

  hear(event: GameEvent, game: Game): void {
    if (event.type === 'bellFilled') this.filledAt = event.t;
    const isFilling = (game.world.run?.bell.charge ?? 1) < 1 || this.shown !== 1;
    const hero = event.type === 'attackDodged' && event.counts && isFilling && actorMiddle(game, 'hero');
    if (!hero) return;
    const { x, y } = game.viewport.toScreen(hero);
    const { safe } = game.viewport;
    this.sparks.push({ t: event.t, from: { x: x - safe.x, y: y - safe.y } });
  }

  /** In the safe area's coordinates. */
  paint(picture: Picture, { bell: { charge } }: Run, at: Point): void {
    const { pen, game, now, comfort } = picture;
    this.sparks = this.sparks.filter(({ t }) => now >= t && now < t + SPARK.flyMs + POP_MS);
    const pop = Math.max(0, ...this.sparks.map(({ t }) => afterglow(now - t - SPARK.flyMs, POP_MS)));
    const waits = charge < 1 && pop === 0 && this.sparks.length > 0;
    const eased = mix(this.shown ?? charge, charge, waits ? 0 : closing(game.clock.frameMs, EASE_MS));
    this.shown = Math.abs(eased - charge) < 0.004 ? charge : eased;
    const isFull = charge === 1;
    const filled = afterglow(now - this.filledAt, FILLED_MS);
    const stir = comfort.reducedMotion ? 0 : 1;

    const light = isFull ? 0.8 + 0.2 * stir * wave(now, 1240) : 0.7 * pop;
    pen.draw(glow(at, { w: 150, h: 150 }, GOLD, light));
    if (filled > 0)
      pen.draw({ name: 'fx/ring', ...at, scale: mix(2.6, 1, filled ** 3), tint: GOLD, alpha: stir * filled });
    const swollen = { ...picture, pen: pen.enlarged(at, 1 + stir * (0.16 * pop + 0.3 * filled ** 2)) };
    paintDial(swollen, at, this.shown, isFull ? 0.28 * stir * wave(now, BELL.swingMs) : null);
    if (!comfort.reducedMotion) for (const { t, from } of this.sparks) paintSpark(picture, from, at, now - t);
  }
}

/** Beads light round the rim, and the bell fills from its lip. `swing` is null until it is full. */
function paintDial({ pen }: Picture, at: Point, share: number, swing: number | null): void {
  const lit = Math.floor(share * BEADS.count + 0.1);
  pen.keep(BEADS, [at.x, at.y, lit], (kept) => {
    kept.draw({ name: 'fx/bell_dial', x: at.x, y: at.y });
    for (let bead = 0; bead < BEADS.count; bead++) {
      const turn = (2 * Math.PI * (bead + 0.5)) / BEADS.count;
      const [x, y] = [at.x - BEADS.radiusPx * Math.sin(turn), at.y + BEADS.radiusPx * Math.cos(turn)];
      kept.draw({ name: 'fx/dot', x, y, scale: 0.95, tint: bead < lit ? GOLD : SLATE });
    }
  });
  const bell = { name: 'fx/bell', x: at.x, y: at.y - BELL.abovePx, scale: BELL.scale };
  if (swing !== null) {
    pen.draw({ ...bell, turn: swing });
    return;
  }
  const level = bell.y + BELL.scale * mix(BELL.metalTo, BELL.metalFrom, share);
  pen.draw({ ...bell, tint: SLATE });
  if (share > 0) pen.draw({ ...bell, clip: { x: at.x - 40, y: level, w: 80, h: 80 } });
}

function paintSpark({ pen }: Picture, from: Point, to: Point, ms: number): void {
  if (ms >= SPARK.flyMs) return;
  const placeAt = (then: number): Point => alongArc(from, to, SPARK.arcPx, progress(then, SPARK.flyMs) ** 1.5);
  pen.draw(glow(placeAt(ms), { w: 64, h: 64 }, GOLD, 1));
  for (let behind = SPARK.trail; behind >= 0; behind--) {
    const scale = 2.2 * (1 - behind / (SPARK.trail + 2));
    pen.draw({ name: 'fx/mote', ...placeAt(ms - behind * SPARK.trailMs), scale, tint: behind === 0 ? PAPER : GOLD });
  }
}
