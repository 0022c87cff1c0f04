import { noise, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import type { Bolt } from './view.ts';

export const BOLT_MS = 340;
/** It takes a new shape this often. */
const FLICKER_MS = 70;
/** With no flashes it swells and fades, and is never brighter than this. */
const SOFT_OPACITY = 0.5;

export function flickerOf({ now, comfort }: Picture, { t, to }: Bolt, key: number): number {
  return noise(comfort.noFlashes ? 0 : Math.floor((now - t) / FLICKER_MS), Math.round(to.x), key);
}

export function eitherWay(luck: number): number {
  return luck < 0.5 ? -1 : 1;
}

export function boltOpacity({ now, comfort }: Picture, bolt: Bolt): number {
  const age = progress(now - bolt.t, BOLT_MS);
  return comfort.noFlashes ? SOFT_OPACITY * Math.sin(Math.PI * age) : 1 - age ** 3;
}
