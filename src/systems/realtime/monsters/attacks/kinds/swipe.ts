import { field } from '../../../../../content/index.ts';
import type { Attack } from '../../../../../entities/index.ts';
import { overlaps, type Rect, sideOf } from '../../../../../rules/geometry.ts';
import { ticks } from '../../../../../rules/units.ts';
import { stillZone } from '../../../../../rules/zones.ts';
import { heroHurtBox } from '../../../../place/movement/index.ts';
import { landBlow } from '../../../combat/index.ts';
import { shuffleAlongFloor } from '../../gaits.ts';
import { type DefOf, defineAttack, seesHero } from '../kind.ts';

const fields = {
  strikeMs: field.duration,
  zonePx: field.size,
  lungePx: field.nonNegative,
  raisedPx: field.whole.default(0),
  bothSides: field.off,
};

function reachOf({ from, aim }: Pick<Attack, 'from' | 'aim'>, def: DefOf<typeof fields>): Rect {
  const { zonePx, raisedPx, bothSides } = def;
  const left = aim.x > from.x && !bothSides ? from.x : from.x - zonePx.w;
  return { x: left, y: from.y - raisedPx - zonePx.h, w: zonePx.w * (bothSides ? 2 : 1), h: zonePx.h };
}

/** A blow just ahead or all round, with a step into it. One that is raised passes over a hero who stays down. */
export const swipe = defineAttack({
  fields,

  aim(play, monster, def) {
    const { body } = monster;
    const hero = heroHurtBox(play);
    const aim = { x: body.x + sideOf(body, play.place.avatar.body) * def.zonePx.w, y: body.y };
    const { y, w, h } = reachOf({ from: body, aim }, def);
    const isLevel = overlaps({ x: hero.x, y, w, h: h + def.raisedPx }, hero);
    return isLevel && seesHero(play, monster) ? aim : null;
  },

  strikeTicks: (def) => ticks(def.strikeMs),

  strike(play, monster, attack, def) {
    shuffleAlongFloor(play, monster, (monster.facing * def.lungePx) / attack.length);
    attack.spent ||= landBlow(play, attack.blow, reachOf(attack, def));
  },

  zones: (_terrain, _monster, attack, def) => [stillZone(reachOf(attack, def), 0, ticks(def.strikeMs))],
});
