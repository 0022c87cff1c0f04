import type { Monster } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';
import { emit, type Play } from '../../sim.ts';
import { canHeal, monsterMiddle } from '../combat/index.ts';
import { isOneOfLastFew } from './behaviorTests.ts';

/** Some kinds heal unless a status stops them. The last of a pack do not, so that any weapon can finish a room. */
export function mend(play: Play, monster: Monster): void {
  const { healEvery } = play.content.monsters.get(monster.kind);
  if (healEvery === 0 || monster.health >= monster.maxHealth || !canHeal(play.content, monster)) return;
  if (play.world.tick % Math.max(1, ticks(healEvery)) !== 0 || isOneOfLastFew(play, monster)) return;
  monster.health += 1;
  emit(play, 'monsterHealed', { id: monster.id, ...monsterMiddle(monster) });
}
