import { z } from 'zod';
import { field } from '../../../../../content/index.ts';
import { hasMinions } from '../../../combat/index.ts';
import { raiseMinions } from '../../minions.ts';
import { defineAttack } from '../kind.ts';

/** Minions rise, outside the act's budget, unless some are still about. */
export const summon = defineAttack({
  fields: { monsters: z.array(field.id).min(1) },
  aim: (play, monster) => (hasMinions(play, monster) ? null : { x: monster.body.x, y: monster.body.y }),
  strikeTicks: () => 1,
  strike: (play, monster, _, { monsters }) => raiseMinions(play, monster, monsters),
  zones: () => [],
});
