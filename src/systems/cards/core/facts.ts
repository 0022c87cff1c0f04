import type { Duel, Enemy } from '../../../entities/index.ts';
import type { Facts } from '../../conditions.ts';
import type { Core } from './core.ts';
import { faceAt } from './faces.ts';
import { isFamiliar } from './familiars.ts';
import { intentOf, livingEnemies, livingEnemy } from './fighters.ts';

/** In its own turn the bell counts as full. */
function isBellFull({ run }: Pick<Core, 'run'>): boolean {
  return run.bell.charge === 1 || run.duel?.kind === 'bell';
}

function crowdOf(duel: Duel): number {
  return duel.enemies.reduce((sum, { hp, standsFor }) => sum + (hp > 0 ? standsFor.length : 0), 0);
}

/** What conditions are tested against. The monster is the one that is given, or else the target. */
export function factsOf(core: Core, ofEvent?: Facts, owner?: Enemy): Facts {
  const { content, hero, stats } = core;
  const { duel } = core.run;
  const monster = owner ?? (duel ? livingEnemy(duel, duel.targetId) : undefined);
  const last = duel?.resolved.at(-1);
  return {
    act: stats.act,
    night: stats.night,
    spiritPercent: (100 * hero.spirit) / stats.maxSpirit,
    bellFull: isBellFull(core),
    echoCards: stats.echo.length,
    duelKind: duel?.kind,
    round: duel?.round,
    cardsPlayed: duel?.played.length,
    enemies: duel ? livingEnemies(duel).length : undefined,
    crowd: duel ? crowdOf(duel) : undefined,
    block: duel?.hero.block,
    energy: duel?.energy,
    roll: duel?.roll,
    lastCard: last && faceAt(content, last).type,
    familiarsPlayed: duel?.familiarsPlayed,
    holdsFamiliar: duel?.hand.some(({ id }) => isFamiliar(content, id)),
    heroStatus: duel?.hero.statuses,
    healthPercent: monster && (100 * monster.hp) / monster.maxHp,
    monsterStatus: monster?.statuses,
    standsFor: monster?.standsFor.length,
    attacking: monster && intentOf(monster).kind === 'Attack',
    ...ofEvent,
  };
}
