import { field } from '../../../../../content/index.ts';
import { type Attack, isFighting } from '../../../../../entities/index.ts';
import { boxAround, type Rect } from '../../../../../rules/geometry.ts';
import { stillZone } from '../../../../../rules/zones.ts';
import { killMonster, landBlow, monsterMiddle, overlapsMonster, woundMonster } from '../../../combat/index.ts';
import { type DefOf, defineAttack, seesHero } from '../kind.ts';

const fields = { zonePx: field.size, monsterDamage: field.count };

function blastOf({ aim }: Attack, { zonePx }: DefOf<typeof fields>): Rect {
  return boxAround(aim, zonePx);
}

/** It swells and bursts, which ends it and hurts other monsters too. */
export const burst = defineAttack({
  fields,
  aim: (play, monster) => (seesHero(play, monster) ? monsterMiddle(monster) : null),
  strikeTicks: () => 1,

  strike(play, monster, attack, def) {
    const blast = blastOf(attack, def);
    killMonster(play, monster);
    landBlow(play, attack.blow, blast);
    for (const other of play.place.monsters.filter((other) => isFighting(other) && overlapsMonster(blast, other))) {
      woundMonster(play, other, { damage: def.monsterDamage, by: 'monster', from: monster.body });
    }
  },

  zones: (_terrain, _monster, attack, def) => [stillZone(blastOf(attack, def), 0, 1)],
});
