import type { Motif } from '../../content/index.ts';
import { type Facing, type Point, sideOf } from '../../rules/geometry.ts';
import { LUNGE } from '../actors/pose.ts';
import type { Particle } from '../effects/particles.ts';
import { debris, delayed, dust, flames, gust, ring, sparkles, spray, streaks } from '../effects/sprays.ts';
import { GOLD, PAPER } from '../paint/colours.ts';
import { span } from '../scenery/grid.ts';
import { pieceBetween } from '../spells/lines.ts';

/** Who acts on whom. Both points are the middles of bodies, and `floor` is the y that they stand on. */
export interface Aim {
  caster: Point;
  target: Point;
  floor: number;
  /** Which of a card's several blows on this target it is, from 0. */
  nth: number;
}

const STREAK_ART_PX = 32;
const BOLT_ART_PX = 128;
const SKY_PX = 190;
const STONE = 0xa4b2cc;
/** Where each of several missiles leaves the caster, above or below the chest. */
const LANES_PX = [0, -22, 14, -36];

type Kind = Motif['motif'];
type MotifOf<Each extends Kind> = Extract<Motif, { motif: Each }>;

const MOTIFS: { [Each in Kind]: (motif: MotifOf<Each>, aim: Aim, facing: Facing) => Particle[] } = {
  /** It arrives as the blow lands, and leaves a streak. */
  thrown({ art, size, streak = GOLD, particle }, { caster, target, nth }, facing) {
    const from = { x: caster.x + 20 * facing, y: caster.y + (LANES_PX[nth % LANES_PX.length] ?? 0) };
    const { length, turn } = pieceBetween(from, target);
    const flight = { x: target.x - from.x, y: target.y - from.y };
    const long = length / STREAK_ART_PX;
    const flying = { ...from, flight, settleMs: LUNGE.outMs + 50, lifeMs: 360 };
    const trail = { name: 'fx/streak', scaleY: 1.4 / long, tint: streak, alpha: 0.6 };
    return [
      { ...trail, ...flying, scale: [0, long], turn: [turn, turn] },
      { name: art, ...flying, facing, scale: [0.7 * size, size], front: true, ...particle },
    ];
  },
  /** It swells into sight. */
  shown({ art, size, abovePx = 0, particle }, { target: { x, y } }, facing) {
    const popping = { lifeMs: 760, settleMs: 200, facing, front: true };
    return [{ name: art, x, y: y - abovePx, ...popping, scale: [0.3 * size, size], ...particle }];
  },
  /** It bursts up from the floor. The drawing's origin is at its foot. */
  raised({ art, size, particle }, { target, floor }, facing) {
    const foot = { x: target.x, y: floor };
    const rising = { lifeMs: 900, settleMs: 220, facing };
    return [
      { name: 'fx/glow', ...target, ...rising, scale: [0.5, 1.5], tint: GOLD, alpha: 0.5 },
      { name: art, ...foot, ...rising, scale: [0.2 * size, size], ...particle },
      ...dust(foot, 50 * size, 1.2),
    ];
  },
  dropped({ art, size, particle }, { target, floor }) {
    const fall = { flight: { x: 0, y: SKY_PX }, settleMs: LUNGE.outMs + 40, lifeMs: 620, front: true };
    return [{ name: art, x: target.x, y: floor - SKY_PX, ...fall, scale: [size, size], ...particle }];
  },
  scattered: ({ art, count, reachPx, particle }, { target }) =>
    spray(target, count, reachPx, { name: art, lifeMs: 680, front: true, ...particle }),
  ripples: ({ tint, size }, { target }) =>
    span(0, 3).flatMap((nth) => delayed([{ ...ring(target, tint, size), lifeMs: 440 }], 90 * nth)),
  glitter: ({ tint }, { target }) => sparkles(target, tint, 10, 60),
  lightning({ tint, size }, { target, floor }) {
    const tall = SKY_PX / BOLT_ART_PX;
    const stroke = { name: 'fx/thunderbolt', x: target.x, y: floor - SKY_PX, scaleY: tall / size, front: true };
    const foot = { x: target.x, y: floor };
    return [
      { ...stroke, lifeMs: 170, delayMs: 50, scale: [size, size] },
      { ...stroke, lifeMs: 260, delayMs: 170, scale: [size, size], facing: -1 },
      ...delayed([{ ...ring(foot, tint, 2), scaleY: 0.22 }, ...streaks(foot, tint, 9, 90, 0.45)], LUNGE.outMs),
    ];
  },
  /** One straight cut. Each of several crosses the last. */
  cut({ size, slant }, { target, nth }, facing) {
    const turn = nth % 2 === 0 ? slant : -slant;
    const stroke = { name: 'fx/gash', ...target, facing, lifeMs: 340, settleMs: 90, front: true };
    return [{ ...stroke, scale: [0.4 * size, size], scaleY: 1.2 / size, turn: [turn, turn] }];
  },
  gust: ({ reachPx }, { caster }, facing) => gust(caster, facing, reachPx),
  tremor(_, { target, floor }) {
    const foot = { x: target.x, y: floor };
    return [{ ...ring(foot, PAPER, 2.6), scaleY: 0.2 }, ...dust(foot, 70, 1.5), ...debris(foot, STONE, 7, 80)];
  },
  flames: (_, { target }) => flames(target),
};

function particlesOf<Each extends Kind>(motif: { motif: Each } & MotifOf<Each>, aim: Aim): Particle[] {
  const { byCaster, alongFloor, onLanding }: Motif = motif;
  const facing = sideOf(aim.caster, aim.target);
  let { caster, target, floor, nth } = aim;
  if (byCaster !== undefined) target = { x: caster.x + byCaster * facing, y: caster.y };
  if (alongFloor) [caster, target, nth] = [{ ...caster, y: floor }, { ...target, y: floor }, 0];
  return delayed(MOTIFS[motif.motif](motif, { caster, target, floor, nth }, facing), onLanding ? LUNGE.outMs : 0);
}

export function playMotifs(motifs: readonly Motif[], aim: Aim): Particle[] {
  return motifs.flatMap((motif) => particlesOf(motif, aim));
}
