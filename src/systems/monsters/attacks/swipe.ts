import { sideOf } from '../../../rules/geometry.ts';
import { heartOf, landBlow } from '../../combat/index.ts';
import { heroMiddle } from '../../movement/index.ts';
import { terrainOf } from '../../terrain/index.ts';
import { shuffleAlongFloor } from '../gaits.ts';
import type { AttackKind } from './kind.ts';

/** A blow at the ground just ahead, with a step into it. */
export const swipe: AttackKind<'swipe'> = {
  aim(play, monster, { zonePx }) {
    const { body } = monster;
    const hero = play.place.avatar.body;
    const isLevel = hero.y > body.y - zonePx.h && hero.y - play.content.rules.movement.hurtBoxPx.h < body.y;
    if (!isLevel || !terrainOf(play).isClear(heartOf(monster), heroMiddle(play))) return null;
    const side = sideOf(body, hero);
    return {
      aim: { x: body.x + side * zonePx.w, y: body.y },
      zone: { x: side > 0 ? body.x : body.x - zonePx.w, y: body.y - zonePx.h, ...zonePx },
    };
  },

  strikeMs: (def) => def.strikeMs,

  strike(play, monster, attack, def) {
    shuffleAlongFloor(play, monster, (monster.facing * def.lungePx) / attack.length);
    if (attack.zone) attack.spent ||= landBlow(play, attack.blow, attack.zone);
  },
};
