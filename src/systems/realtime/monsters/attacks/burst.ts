import { isFighting } from '../../../../entities/index.ts';
import { boxAround, overlaps } from '../../../../rules/geometry.ts';
import { heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { boxOf, killMonster, landBlow, monsterMiddle, woundMonster } from '../../combat/index.ts';
import type { AttackKind } from './kind.ts';

/** It swells and bursts, which ends it and hurts other monsters too. */
export const burst: AttackKind<'burst'> = {
  aim(play, monster, { zonePx }) {
    const heart = monsterMiddle(monster);
    return terrainOf(play).isClear(heart, heroMiddle(play)) ? { aim: heart, zone: boxAround(heart, zonePx) } : null;
  },

  strikeTicks: () => 1,

  strike(play, monster, { blow, zone }, { monsterDamage }) {
    killMonster(play, monster);
    if (!zone) return;
    landBlow(play, blow, zone);
    for (const other of play.place.monsters.filter((other) => isFighting(other) && overlaps(zone, boxOf(other)))) {
      woundMonster(play, other, { damage: monsterDamage, by: 'monster', from: monster.body });
    }
  },
};
