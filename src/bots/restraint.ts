/** A hero who is fast, or has many air jumps, overshoots some leaps. There a player eases the stick and saves a jump. */
import type { MovementRules } from '../content/index.ts';
import type { Runner, Steering } from '../entities/index.ts';
import { px } from '../rules/units.ts';
import { copyRunner, stepRunner } from '../systems/index.ts';
import type { Ground } from './ground.ts';

/** The hero without the air jumps that it means to leave unused on this ground. */
export function heldBack({ rules }: Ground, able: MovementRules, hero: Runner): Runner {
  if (able.airJumps === rules.airJumps) return hero;
  const runner = copyRunner(hero);
  runner.legs.airJumpsLeft = Math.max(0, hero.legs.airJumpsLeft - (able.airJumps - rules.airJumps));
  return runner;
}

/** The steering that makes a faster hero go as this steering would by the ground's rules. */
export function eased({ rules, terrain }: Ground, able: MovementRules, hero: Runner, steering: Steering): Steering {
  if (able.runSpeed === rules.runSpeed) return steering;
  const runner = copyRunner(hero);
  stepRunner(rules, terrain, runner, steering);
  const { jumpHeld, jumpPressed, dropHeld, dropPressed } = steering;
  return { move: runner.body.vx / px(able.runSpeed), jumpHeld, jumpPressed, dropHeld, dropPressed };
}
