import { type AttackDef, field } from '../../../../content/index.ts';
import type { Monster } from '../../../../entities/index.ts';
import { clamp, type Point } from '../../../../rules/geometry.ts';
import { px } from '../../../../rules/units.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import type { Play } from '../../../sim.ts';

/** What the kinds of attack that come down on the hero share. */

export const arcFields = { flightMs: field.duration, arcPx: field.positive, zonePx: field.size };

/** On the floor where the hero is heading, or else is now. */
export function landingFor(play: Play, monster: Monster, def: AttackDef & { flightMs: number }): Point | null {
  const terrain = terrainOf(play);
  const { body } = play.place.avatar;
  const range = px(def.range ?? play.content.monsters.get(monster.kind).attackRange);
  const heading = body.x + (body.vx * def.lead * (def.windupMs + def.flightMs)) / 1000;
  for (const x of [clamp(heading, monster.body.x - range, monster.body.x + range), body.x]) {
    const landing = terrain.floorBelow({ x, y: body.y });
    const { bodyPx } = play.content.rules.movement;
    const isSound =
      !terrain.blocks(x, landing.y, bodyPx) &&
      !terrain.pricks(x, landing.y, bodyPx) &&
      Math.abs(landing.y - monster.body.y) <= range;
    if (isSound && terrain.isClear({ x: body.x, y: body.y - 1 }, { x, y: body.y - 1 })) return landing;
  }
  return null;
}
