import { clamp } from '../../rules/geometry.ts';
import { scramble } from '../../rules/hash.ts';

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How much of something that takes `length` is done after `elapsed`, from 0 to 1. */
export function progress(elapsed: number, length: number): number {
  return clamp(elapsed / length, 0, 1);
}

/** 1 as something happens, falling to 0 over `length`; 0 before it. */
export function afterglow(elapsed: number, length: number): number {
  return elapsed < 0 ? 0 : 1 - progress(elapsed, length);
}

export function easeOut(share: number): number {
  const left = 1 - share;
  return 1 - left * left * left;
}

/** From 0 to 1 by way of a little more than 1. */
export function overshoot(share: number): number {
  return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;
}

/** Between −1 and 1. */
export function wave(ms: number, periodMs: number): number {
  return Math.sin((ms / periodMs) * 2 * Math.PI);
}

/** The share of a gap that an eased value closes in `elapsedMs`, whatever the frame rate. */
export function closing(elapsedMs: number, easeMs: number): number {
  return 1 - Math.exp(-Math.max(0, elapsedMs) / easeMs);
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** From 0 up to 1, and always the same for the same whole numbers. */
export function noise(first: number, second?: number, third?: number, fourth?: number): number {
  let hash = scramble(0x9e3779b9 + first);
  if (second !== undefined) hash = scramble(hash + second);
  if (third !== undefined) hash = scramble(hash + third);
  if (fourth !== undefined) hash = scramble(hash + fourth);
  return hash / 2 ** 32;
}

/** Into 0 up to `length`, also from below. */
export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}
