import { field } from '../../../../../content/index.ts';
import { type Attack, type Monster, middleOf } from '../../../../../entities/index.ts';
import { type Facing, sideOf } from '../../../../../rules/geometry.ts';
import { px, TICK_SECONDS, TILE, ticks, tileOf } from '../../../../../rules/units.ts';
import { movingZone } from '../../../../../rules/zones.ts';
import { heroHurtBox } from '../../../../place/movement/index.ts';
import { terrainOf } from '../../../../place/terrain/index.ts';
import { emit, type Play } from '../../../../sim.ts';
import { boxOf, landBlow } from '../../../combat/index.ts';
import { hasFloorAt } from '../../gaits.ts';
import { defineAttack } from '../kind.ts';

const STRIDE_PX = TILE / 4;

function facesWall(play: Play, { body, size }: Monster, x: number, side: Facing): boolean {
  const column = tileOf(x + side * (size.w / 2 + STRIDE_PX));
  const terrain = terrainOf(play);
  return terrain.isSolid(column, tileOf(body.y) - 1) || terrain.isSolid(column, tileOf(body.y) - 2);
}

function isOpen(play: Play, monster: Monster, x: number, side: Facing): boolean {
  return !facesWall(play, monster, x, side) && hasFloorAt(terrainOf(play), monster, x + side * STRIDE_PX);
}

/** How far it can run that way before a wall or the end of its floor. */
function laneLength(play: Play, monster: Monster, side: Facing, most: number): number {
  let length = 0;
  while (length + STRIDE_PX <= most && isOpen(play, monster, monster.body.x + side * length, side)) length += STRIDE_PX;
  return length;
}

function rushTicks({ speed }: { speed: number }, { from, aim }: Attack): number {
  return Math.ceil(Math.abs(aim.x - from.x) / (px(speed) * TICK_SECONDS));
}

/** A rush along the floor, down a lane that is shown whole. It may be stunned by a wall at its end. */
export const charge = defineAttack({
  fields: { speed: field.positive, distance: field.positive, stunMs: field.ms.default(0) },

  aim(play, monster, def) {
    const { body, size } = monster;
    const hero = heroHurtBox(play);
    const side = sideOf(body, play.place.avatar.body);
    if (hero.y + hero.h <= body.y - size.h || hero.y >= body.y) return null;
    const length = laneLength(play, monster, side, px(def.distance));
    if (length === 0 || Math.abs(play.place.avatar.body.x - body.x) > length + size.w / 2 + hero.w) return null;
    return { x: body.x + side * length, y: body.y };
  },

  strikeTicks: rushTicks,

  strike(play, monster, attack, { stunMs }) {
    const { from, aim } = attack;
    monster.body.x = from.x + ((aim.x - from.x) * attack.ticks) / attack.length;
    attack.spent ||= landBlow(play, attack.blow, boxOf(monster));
    if (attack.ticks < attack.length || stunMs === 0 || !facesWall(play, monster, aim.x, monster.facing)) return;
    attack.stunTicks = ticks(stunMs);
    emit(play, 'monsterStunned', { id: monster.id, x: aim.x, y: aim.y });
  },

  zones: (_, { size }, attack, def) => [
    movingZone(size, middleOf(attack.from, size), middleOf(attack.aim, size), rushTicks(def, attack)),
  ],
});
