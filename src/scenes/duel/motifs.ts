import { type Facing, type Point, sideOf } from '../../rules/geometry.ts';
import { LUNGE } from '../actors/pose.ts';
import type { Particle } from '../effects/particles.ts';
import { debris, delayed, dust, flames, ring, sparkles, spray, streaks, thorns } from '../effects/sprays.ts';
import { GOLD, PAPER } from '../paint/colours.ts';
import { span } from '../scenery/grid.ts';
import { pieceBetween } from '../spells/lines.ts';

/** Who acts on whom. Both points are chests, and `floor` is the y that they stand on. */
export interface Scene {
  caster: Point;
  target: Point;
  floor: number;
  /** Which of a card's several blows on this target it is, from 0. */
  nth: number;
}

export type Motif = (scene: Scene) => Particle[];
type Extra = Partial<Particle>;

const STREAK_ART_PX = 32;
const BOLT_ART_PX = 128;
const SKY_PX = 190;
const STONE = 0xa4b2cc;
/** Where each of several missiles leaves the caster, above or below the chest. */
const LANES_PX = [0, -22, 14, -36];

export function facingOf({ caster, target }: Scene): Facing {
  return sideOf(caster, target);
}

export function all(...motifs: Motif[]): Motif {
  return (scene) => motifs.flatMap((motif) => motif(scene));
}

function after(ms: number, motif: Motif): Motif {
  return (scene) => delayed(motif(scene), ms);
}

export function onLanding(motif: Motif): Motif {
  return after(LUNGE.outMs, motif);
}

/** What a motif does at the target, done at the caster instead, or this far in front of the caster. */
export function byCaster(motif: Motif, aheadPx = 0): Motif {
  return (scene) => {
    const facing = facingOf(scene);
    const target = { x: scene.caster.x + aheadPx * facing, y: scene.caster.y };
    return motif({ ...scene, caster: { ...target, x: target.x - facing }, target });
  };
}

/** It arrives as the blow lands, and leaves a streak. */
export function thrown(name: string, size: number, extra: Extra = {}, streak = GOLD): Motif {
  return (scene) => {
    const { caster, target, nth } = scene;
    const facing = facingOf(scene);
    const from = { x: caster.x + 20 * facing, y: caster.y + (LANES_PX[nth % LANES_PX.length] ?? 0) };
    const { length, turn } = pieceBetween(from, target);
    const flight = { x: target.x - from.x, y: target.y - from.y };
    const long = length / STREAK_ART_PX;
    const flying = { ...from, flight, settleMs: LUNGE.outMs + 50, lifeMs: 360 };
    return [
      {
        name: 'fx/streak',
        ...flying,
        scale: [0, long],
        scaleY: 1.4 / long,
        turn: [turn, turn],
        tint: streak,
        alpha: 0.6,
      },
      { name, ...flying, facing, scale: [0.7 * size, size], front: true, ...extra },
    ];
  };
}

/** It swells into sight at the target's chest, or this far above it. */
export function shown(name: string, size: number, abovePx = 0, extra: Extra = {}): Motif {
  return (scene) => {
    const at = { x: scene.target.x, y: scene.target.y - abovePx };
    const popping = { lifeMs: 760, settleMs: 200, facing: facingOf(scene), front: true };
    return [{ name, ...at, ...popping, scale: [0.3 * size, size], ...extra }];
  };
}

/** It bursts up from the floor under the target. The drawing's origin is at its foot. */
export function raised(name: string, size: number, extra: Extra = {}): Motif {
  return (scene) => {
    const foot = { x: scene.target.x, y: scene.floor };
    const rising = { lifeMs: 900, settleMs: 220, facing: facingOf(scene) };
    const light: Particle = { name: 'fx/glow', ...scene.target, ...rising, scale: [0.5, 1.5], tint: GOLD, alpha: 0.5 };
    return [light, { name, ...foot, ...rising, scale: [0.2 * size, size], ...extra }, ...dust(foot, 50 * size, 1.2)];
  };
}

/** It falls on the target from above. */
export function dropped(name: string, size: number): Motif {
  const fall = { flight: { x: 0, y: SKY_PX }, settleMs: LUNGE.outMs + 40, lifeMs: 620, front: true };
  return all(
    ({ target, floor }) => [{ name, x: target.x, y: floor - SKY_PX, ...fall, scale: [size, size] }],
    onLanding(tremor),
  );
}

export const tremor: Motif = ({ target, floor }) => {
  const foot = { x: target.x, y: floor };
  return [{ ...ring(foot, PAPER, 2.6), scaleY: 0.2 }, ...dust(foot, 70, 1.5), ...debris(foot, STONE, 7, 80)];
};

export function ripples(tint: number, size: number): Motif {
  return ({ target }) => span(0, 3).flatMap((nth) => delayed([{ ...ring(target, tint, size), lifeMs: 440 }], 90 * nth));
}

export function glitter(tint: number): Motif {
  return ({ target }) => sparkles(target, tint, 10, 60);
}

export function scattered(name: string, count: number, reachPx: number, extra: Extra = {}): Motif {
  return ({ target }) => spray(target, count, reachPx, { name, lifeMs: 680, front: true, ...extra });
}

export function lightning(tint: number, width: number): Motif {
  return ({ target, floor }) => {
    const tall = SKY_PX / BOLT_ART_PX;
    const stroke = { name: 'fx/thunderbolt', x: target.x, y: floor - SKY_PX, scaleY: tall / width, front: true };
    const foot = { x: target.x, y: floor };
    return [
      { ...stroke, lifeMs: 170, delayMs: 50, scale: [width, width] },
      { ...stroke, lifeMs: 260, delayMs: 170, scale: [width, width], facing: -1 },
      ...delayed([{ ...ring(foot, tint, 2), scaleY: 0.22 }, ...streaks(foot, tint, 9, 90, 0.45)], LUNGE.outMs),
    ];
  };
}

/** One straight cut through the target. Each of several crosses the last. */
export function cut(size: number, slant: number, tint?: number): Motif {
  return onLanding((scene) => {
    const turn = scene.nth % 2 === 0 ? slant : -slant;
    const stroke = { name: 'fx/gash', ...scene.target, facing: facingOf(scene), lifeMs: 340, settleMs: 90 };
    return [{ ...stroke, scale: [0.4 * size, size], scaleY: 1.2 / size, turn: [turn, turn], tint, front: true }];
  });
}

export const aflame: Motif = ({ target }) => flames(target);
export const bristling: Motif = ({ target }) => thorns(target);
