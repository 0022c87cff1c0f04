import { field } from '../../../../../content/index.ts';
import { type Monster, saved } from '../../../../../entities/index.ts';
import { alongArc, boxAround, boxOnFeet, centreOf, type Point } from '../../../../../rules/geometry.ts';
import { ticks } from '../../../../../rules/units.ts';
import { stillZone } from '../../../../../rules/zones.ts';
import { terrainOf } from '../../../../place/terrain/index.ts';
import { emit } from '../../../../sim.ts';
import { monsterMiddle } from '../../../combat/index.ts';
import { arcFields, landingFor } from '../arc.ts';
import { type DefOf, defineAttack, defineMotion, launch, seesHero, touchHero } from '../kind.ts';
import { shotDue, volleyFields, volleyTicks } from '../shots.ts';

const fields = { ...arcFields, ...volleyFields, lingerMs: field.duration };

const cloud = defineMotion(
  'cloud',
  {},
  {
    airborne: false,
    step: touchHero,
    zone: (_, hazard) => stillZone(boxAround(hazard, hazard.size), 0, hazard.ticksLeft),
  },
);

/** Harmless in flight; it lands as a cloud that fills `zone`. */
const spore = defineMotion(
  'spore',
  {
    from: saved.point,
    zone: saved.rect,
    arcPx: saved.length,
    flightTicks: saved.count.min(1),
    lingerTicks: saved.count,
  },
  {
    airborne: true,
    step(play, hazard) {
      const { from, zone, arcPx, flightTicks, lingerTicks } = hazard.motion;
      Object.assign(hazard, alongArc(from, centreOf(zone), arcPx, 1 - hazard.ticksLeft / flightTicks));
      if (hazard.ticksLeft > 0) return;
      Object.assign(hazard, { motion: cloud.create({}), ticksLeft: lingerTicks });
      emit(play, 'sporeLanded', { id: hazard.id, x: hazard.x, y: hazard.y });
    },
    zone: (_, { motion, ticksLeft }) => stillZone(motion.zone, ticksLeft, motion.lingerTicks),
  },
);

function shotOf(monster: Monster, landing: Point, { look, zonePx, arcPx, flightMs, lingerMs }: DefOf<typeof fields>) {
  const from = monsterMiddle(monster);
  const flightTicks = ticks(flightMs);
  const zone = boxOnFeet(landing, zonePx);
  const motion = spore.create({ from, zone, arcPx, flightTicks, lingerTicks: ticks(lingerMs) });
  return { look, ...from, size: zonePx, motion, ticksLeft: flightTicks };
}

/** Thrown in an arc, it lingers where it lands. The rest of a volley follows the hero, each showing its own zone. */
export const lob = defineAttack({
  fields,
  motions: [spore, cloud],
  aim: (play, monster, def) => (seesHero(play, monster) ? landingFor(play, monster, def) : null),
  strikeTicks: volleyTicks,

  strike(play, monster, attack, def) {
    const nth = shotDue(def, attack);
    if (nth === null) return;
    const landing = nth === 0 ? attack.aim : terrainOf(play).floorBelow(play.place.avatar.body);
    launch(play, attack, shotOf(monster, landing, def));
  },

  zones: (terrain, monster, { aim }, def) => [spore.zone(terrain, shotOf(monster, aim, def))],
});
