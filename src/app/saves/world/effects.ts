import { type Content, type Effect, effectSchema, firstFaultIn } from '../../../content/index.ts';
import { few, inFull, listOf } from './values.ts';

function isModest(effect: Effect): boolean {
  if (effect.kind === 'later') return effect.effects.every(isModest);
  return few.safeParse(effect.amount * ('times' in effect ? effect.times : 1)).success;
}

/** Effects that a world carries with it: in a stall's wares, in a Power that was played, or waiting for their moment. */
export function effectsFor(content: Content, site: Parameters<typeof firstFaultIn>[1]) {
  const effect = inFull(effectSchema).superRefine((each, check) => {
    const fault = isModest(each) ? firstFaultIn(content, site, each) : 'this effect is too great';
    if (fault) check.addIssue(fault);
  });
  return listOf(effect);
}
