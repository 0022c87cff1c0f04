import { overlaps, sideOf } from '../../../../rules/geometry.ts';
import { ticks } from '../../../../rules/units.ts';
import { heroHurtBox, heroMiddle } from '../../../place/movement/index.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import { landBlow, monsterMiddle } from '../../combat/index.ts';
import { shuffleAlongFloor } from '../gaits.ts';
import type { AttackKind } from './kind.ts';

/** A blow just ahead or all round, with a step into it. One that is raised passes over a hero who stays down. */
export const swipe: AttackKind<'swipe'> = {
  aim(play, monster, { zonePx, raisedPx, bothSides }) {
    const { body } = monster;
    const hero = heroHurtBox(play);
    const side = sideOf(body, play.place.avatar.body);
    const left = side > 0 && !bothSides ? body.x : body.x - zonePx.w;
    const zone = { x: left, y: body.y - raisedPx - zonePx.h, w: zonePx.w * (bothSides ? 2 : 1), h: zonePx.h };
    const isLevel = overlaps({ x: hero.x, y: zone.y, w: zone.w, h: zone.h + raisedPx }, hero);
    if (!isLevel || !terrainOf(play).isClear(monsterMiddle(monster), heroMiddle(play))) return null;
    return { aim: { x: body.x + side * zonePx.w, y: body.y }, zone };
  },

  strikeTicks: (def) => ticks(def.strikeMs),

  strike(play, monster, attack, def) {
    shuffleAlongFloor(play, monster, (monster.facing * def.lungePx) / attack.length);
    if (attack.zone) attack.spent ||= landBlow(play, attack.blow, attack.zone);
  },
};
