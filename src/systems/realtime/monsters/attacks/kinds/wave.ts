import { field } from '../../../../../content/index.ts';
import { type Monster, middleOf, saved } from '../../../../../entities/index.ts';
import { sideOf } from '../../../../../rules/geometry.ts';
import { px, ticks } from '../../../../../rules/units.ts';
import { terrainOf } from '../../../../place/terrain/index.ts';
import { type DefOf, defineAttack, defineMotion, launch, seesHero } from '../kind.ts';
import { shotDue, straightMotion, volleyFields, volleyTicks, volleyZones } from '../shots.ts';

const fields = {
  ...volleyFields,
  speed: field.positive,
  distance: field.positive,
  sizePx: field.size,
  bothSides: field.off,
};

const rolling = defineMotion('wave', { vx: saved.speed }, { airborne: false, ...straightMotion({ needsFloor: true }) });

/** One for each way that it goes. */
function shotsOf({ body, facing }: Monster, { look, sizePx, speed, distance, bothSides }: DefOf<typeof fields>) {
  return (bothSides ? [-1, 1] : [facing]).map((side) => ({
    look,
    ...middleOf(body, sizePx),
    size: sizePx,
    motion: rolling.create({ vx: side * px(speed) }),
    ticksLeft: ticks((distance / speed) * 1000),
  }));
}

/** The floor is struck, and waves run along it to be jumped. */
export const wave = defineAttack({
  fields,
  motions: [rolling],

  aim(play, monster, { distance }) {
    const { body } = monster;
    const hero = play.place.avatar.body;
    if (terrainOf(play).floorBelow(hero).y !== body.y || !seesHero(play, monster)) return null;
    return { x: body.x + sideOf(body, hero) * px(distance), y: body.y };
  },

  strikeTicks: volleyTicks,

  strike(play, monster, attack, def) {
    if (shotDue(def, attack) !== null) for (const shot of shotsOf(monster, def)) launch(play, attack, shot);
  },

  zones: (terrain, monster, _, def) =>
    shotsOf(monster, def).flatMap((shot) => {
      const zone = rolling.zone(terrain, shot);
      return volleyZones(def, () => zone);
    }),
});
