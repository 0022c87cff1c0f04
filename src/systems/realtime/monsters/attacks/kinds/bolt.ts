import { field } from '../../../../../content/index.ts';
import { type Attack, type Monster, saved } from '../../../../../entities/index.ts';
import { toward } from '../../../../../rules/geometry.ts';
import { rotated } from '../../../../../rules/trig.ts';
import { px, ticks } from '../../../../../rules/units.ts';
import { heroMiddle } from '../../../../place/movement/index.ts';
import { monsterMiddle } from '../../../combat/index.ts';
import { type DefOf, defineAttack, defineMotion, launch, seesHero } from '../kind.ts';
import { shotDue, straightMotion, volleyFields, volleyTicks, volleyZones } from '../shots.ts';

const fields = {
  ...volleyFields,
  speed: field.positive,
  lifeMs: field.duration,
  sizePx: field.size,
  sweepTurns: field.share.default(0),
};

const flying = defineMotion('bolt', { vx: saved.speed, vy: saved.speed }, { airborne: true, ...straightMotion() });

function shotOf(monster: Monster, { aim }: Attack, def: DefOf<typeof fields>, nth: number) {
  const from = monsterMiddle(monster);
  const swept = def.count > 1 ? nth / (def.count - 1) - 0.5 : 0;
  const { x: vx, y: vy } = rotated(toward(from, aim, px(def.speed)), -monster.facing * swept * def.sweepTurns);
  return { look: def.look, ...from, size: def.sizePx, motion: flying.create({ vx, vy }), ticksLeft: ticks(def.lifeMs) };
}

/** A shot along the line that was shown, or a volley that sweeps up across it. */
export const bolt = defineAttack({
  fields,
  motions: [flying],

  aim(play, monster, { lead, windupMs }) {
    if (!seesHero(play, monster)) return null;
    const hero = heroMiddle(play);
    return { x: hero.x + (play.place.avatar.body.vx * lead * windupMs) / 1000, y: hero.y };
  },

  strikeTicks: volleyTicks,

  strike(play, monster, attack, def) {
    const nth = shotDue(def, attack);
    if (nth !== null) launch(play, attack, shotOf(monster, attack, def, nth));
  },

  zones: (terrain, monster, attack, def) =>
    volleyZones(def, (nth) => flying.zone(terrain, shotOf(monster, attack, def, nth))),
});
