import { field } from '../../../../../content/index.ts';
import type { Attack } from '../../../../../entities/index.ts';
import { boxOnFeet, clamp, sideOf } from '../../../../../rules/geometry.ts';
import { ticks } from '../../../../../rules/units.ts';
import { stillZone, type Zone } from '../../../../../rules/zones.ts';
import { terrainOf } from '../../../../place/terrain/index.ts';
import { landBlow } from '../../../combat/index.ts';
import { endOfGround } from '../ground.ts';
import { type DefOf, defineAttack } from '../kind.ts';

const fields = {
  /** How far beyond the hero it comes out. */
  pastPx: field.whole,
  /** From when it is gone to its blow. */
  goneMs: field.duration,
  zonePx: field.size,
};

function zoneOf({ aim }: Attack, { zonePx, goneMs }: DefOf<typeof fields>): Zone {
  return stillZone(boxOnFeet(aim, zonePx), ticks(goneMs), 0);
}

/** The monster vanishes, and strikes all round as it comes out behind the hero. So the way out is toward where it was. */
export const blink = defineAttack({
  fields,

  aim(play, { body }, { pastPx }) {
    const terrain = terrainOf(play);
    const { bodyPx } = play.content.rules.movement;
    const hero = terrain.floorBelow(play.place.avatar.body);
    const beyond = hero.x + sideOf(body, hero) * pastPx;
    const x = clamp(beyond, endOfGround(terrain, hero, -1) + bodyPx.w, endOfGround(terrain, hero, 1) - bodyPx.w);
    return terrain.blocks(x, hero.y, bodyPx) || terrain.pricks(x, hero.y, bodyPx) ? null : { x, y: hero.y };
  },

  strikeTicks: (def) => ticks(def.goneMs),

  strike(play, monster, attack, def) {
    if (attack.ticks === 1) {
      Object.assign(monster.body, attack.aim);
      monster.facing = sideOf(attack.aim, attack.from);
    }
    if (attack.ticks === attack.length) attack.spent = landBlow(play, attack.blow, zoneOf(attack, def).box);
  },

  zones: (_terrain, _monster, attack, def) => [zoneOf(attack, def)],
});
