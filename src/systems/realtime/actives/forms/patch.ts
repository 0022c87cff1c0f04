import type { Conjured } from '../../../../entities/index.ts';
import { distanceToRect } from '../../../../rules/geometry.ts';
import { px } from '../../../../rules/units.ts';
import type { Play } from '../../../sim.ts';
import { hasTarget } from '../../combat/index.ts';
import { type FormOf, launchDart } from '../conjure.ts';
import { breakShots, freshOf, touching, woundByCard } from '../strike.ts';

type Patch = FormOf<'flame' | 'pool' | 'circle'>;

/** All the patches of one active count as one, so standing in several hurts no more. */
export function scorch(play: Play, patch: Conjured, form: Patch): void {
  const held = play.run.build.actives.find(({ id }) => id === patch.card) ?? patch;
  for (const monster of freshOf(play, held, touching(play, patch, patch.radius), form.rehitTicks)) {
    woundByCard(play, monster, patch.card, patch.damage, {
      pastShield: true,
      steady: true,
      burns: form.kind !== 'circle',
    });
  }
}

export function burnFlame(play: Play, flame: Conjured, form: FormOf<'flame'>): void {
  scorch(play, flame, form);
  if (flame.ticksLeft !== 0 || form.seekDamage === 0 || !hasTarget(play)) return;
  const up = { x: 0, y: -px(play.content.rules.actives.dart.speed) };
  launchDart(play, flame, { x: flame.x, y: flame.y - flame.radius }, up, form.seekDamage);
}

export function wardCircle(play: Play, circle: Conjured, form: FormOf<'circle'>): void {
  scorch(play, circle, form);
  breakShots(play, (box) => distanceToRect(circle, box) <= circle.radius, true);
}
