import type { Monster } from '../../entities/index.ts';
import { easeOut, mix, overshoot, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { scaleOf } from './monsterMarks.ts';
import { REELING } from './pose.ts';
import { type Puppet, paintPuppet } from './puppet.ts';

/** In shares of the rise: the pool opens, the monster grows out of it, then the ink drains from both. */
const RISE = { opens: 0.2, growsFrom: 0.15, grows: 0.5, drainsFrom: 0.45 };
const POOL_FITS_PX = 36;

/** A monster comes out of ink. `risen` is from 0 to 1. */
export function paintRising({ pen, now }: Picture, monster: Monster, puppet: Puppet, risen: number): void {
  const { id, size } = monster;
  const grown = progress(risen - RISE.growsFrom, RISE.grows);
  const drained = progress(risen - RISE.drainsFrom, 1 - RISE.drainsFrom);
  const pose = { ...puppet.pose, stretch: mix(-0.5, puppet.pose.stretch, overshoot(grown)) };
  if (grown > 0) paintPuppet(pen, { ...puppet, pose, scale: scaleOf(monster) * easeOut(grown), ink: 1 - drained });
  const scale = Math.max(1, size.w / POOL_FITS_PX) * easeOut(progress(risen, RISE.opens)) * (1 - drained ** 3);
  pen.draw({ name: 'fx/ink_pool', ...puppet.feet, scale, scaleY: 1 + 0.12 * wave(now + id * 90, 380) });
}

/** And goes back to it. */
export function paintScattered({ pen }: Picture, puppet: Omit<Puppet, 'pose'>, scatter: number): void {
  paintPuppet(pen, { ...puppet, pose: REELING, scatter, ink: easeOut(scatter) });
}
