import type { Conjured, Form } from '../../../entities/index.ts';
import { TICK_SECONDS } from '../../../rules/units.ts';
import type { Play } from '../../sim.ts';
import type { FormOf } from './conjure.ts';
import { moveBean } from './forms/bean.ts';
import { moveDart } from './forms/dart.ts';
import { burnFlame, scorch, wardCircle } from './forms/patch.ts';
import { moveSickle } from './forms/sickle.ts';
import { rollWave } from './forms/wave.ts';

/** What each form does once it has moved. Companions and totems are their active's to tend. */
const FORMS: { [Kind in Form['kind']]?: (play: Play, thing: Conjured, form: FormOf<Kind>) => void } = {
  dart: moveDart,
  bean: moveBean,
  flame: burnFlame,
  pool: scorch,
  circle: wardCircle,
  wave: rollWave,
  sickle: moveSickle,
};

function act<Kind extends Form['kind']>(play: Play, thing: Conjured, kind: Kind, form: FormOf<Kind>): void {
  FORMS[kind]?.(play, thing, form);
}

export function moveConjured(play: Play): void {
  const { place } = play;
  if (place.conjured.length === 0) return;
  for (const thing of place.conjured.filter(({ ticksLeft }) => ticksLeft !== 0)) {
    thing.x += thing.vx * TICK_SECONDS;
    thing.y += thing.vy * TICK_SECONDS;
    thing.ageTicks += 1;
    if (thing.ticksLeft !== null) thing.ticksLeft -= 1;
    act(play, thing, thing.form.kind, thing.form);
  }
  place.conjured = place.conjured.filter(({ ticksLeft }) => ticksLeft !== 0);
}
