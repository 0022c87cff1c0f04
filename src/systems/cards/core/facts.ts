import type { Enemy } from '../../../entities/index.ts';
import type { Facts } from '../../conditions.ts';
import type { Core } from './core.ts';
import { livingEnemies, livingEnemy } from './fighters.ts';

/** What conditions are tested against. The monster is the one whose rule it is, or else the target. */
export function factsOf({ hero, run: { duel }, stats }: Core, ofEvent?: Facts, owner?: Enemy): Facts {
  const monster = owner ?? (duel ? livingEnemy(duel, duel.targetId) : undefined);
  return {
    act: stats.act,
    night: stats.night,
    spiritPercent: (100 * hero.spirit) / stats.maxSpirit,
    duelKind: duel?.kind,
    round: duel?.round,
    cardsPlayed: duel?.played.length,
    enemies: duel ? livingEnemies(duel).length : undefined,
    block: duel?.hero.block,
    heroStatus: duel?.hero.statuses,
    healthPercent: monster && (100 * monster.hp) / monster.maxHp,
    monsterStatus: monster?.statuses,
    ...ofEvent,
  };
}
