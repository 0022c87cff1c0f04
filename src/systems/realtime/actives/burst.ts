import { saved } from '../../../entities/index.ts';
import type { Point } from '../../../rules/geometry.ts';
import { emit, type Play } from '../../sim.ts';
import { targetsOf } from '../combat/index.ts';
import { defineForm } from './kind.ts';
import { touching, woundByCard } from './strike.ts';

/** Hurts all round a point, through floors and past shields. */
export function burstAt(play: Play, card: string, { x, y }: Point, radius: number, damage: number): void {
  emit(play, 'activeBurst', { card, x, y, radius });
  for (const monster of touching(play, { x, y }, radius))
    woundByCard(play, monster, card, damage, { pastShield: true });
}

/** It bursts when its time is up. Until then it goes along with the monster that it is stuck to, if any. */
export const bomb = defineForm('bomb', { stuckTo: saved.count.nullable() }, (play, thing) => {
  for (const { id, body, size } of targetsOf(play)) {
    if (id !== thing.form.stuckTo) continue;
    thing.x = body.x;
    thing.y = body.y - size.h / 2;
  }
  if (thing.ticksLeft === 0) burstAt(play, thing.card, thing, thing.radius, thing.damage);
});
