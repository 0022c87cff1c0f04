import type { ActiveLevel } from '../../../../content/index.ts';
import type { Conjured } from '../../../../entities/index.ts';
import { boxOnFeet, overlaps, type Point, toward, union } from '../../../../rules/geometry.ts';
import { rotated } from '../../../../rules/trig.ts';
import { px, ticks, tileOf } from '../../../../rules/units.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import type { Play } from '../../../sim.ts';
import { boxOf, monsterMiddle, targetsOf } from '../../combat/index.ts';
import { conjure, launchDart, thingsOf } from '../conjure.ts';
import type { ActiveKind } from '../kind.ts';
import { freshOf, nearestWithin, woundByCard } from '../strike.ts';

/** As far along the hero's floor as there is room to stand. */
function spotAlong(play: Play, side: number, tiles: number): Point {
  const terrain = terrainOf(play);
  const { y } = play.place.avatar.body;
  let { x } = play.place.avatar.body;
  for (let step = 0; step < tiles; step++) {
    const column = tileOf(x) + side;
    if (!terrain.isFloor(column, tileOf(y)) || terrain.isSolid(column, tileOf(y) - 1)) break;
    x += px(side);
  }
  return { x, y };
}

function shoot(play: Play, post: Conjured, { count, range, damage }: ActiveLevel<'totem'>): void {
  const { dart, totem } = play.content.rules.actives;
  const mouth = { x: post.x, y: post.y - px(totem.height) };
  const target = nearestWithin(play, mouth, range);
  if (!target) return;
  const aim = toward(mouth, monsterMiddle(target), px(dart.speed));
  for (let shot = 0; shot < count; shot++) {
    launchDart(play, post, mouth, rotated(aim, (shot - (count - 1) / 2) * dart.fanTurns), damage);
  }
}

/** Planted where the hero stands. It draws monsters to itself and fires at them. With a rope there are two. */
export const totem: ActiveKind<'totem'> = {
  tend(play, held, level) {
    const { height, rehitMs } = play.content.rules.actives.totem;
    const posts = thingsOf(play, held, 'totem');
    for (const post of posts) if (post.ageTicks % ticks(level.shotMs) === 1) shoot(play, post, level);
    if (level.ropeDamage === 0 || posts.length < 2) return;
    const rope = posts.map((post) => boxOnFeet(post, { w: 1, h: px(height) })).reduce(union);
    const crossing = targetsOf(play).filter((monster) => overlaps(rope, boxOf(monster)));
    for (const monster of freshOf(play, held, crossing, ticks(rehitMs))) {
      woundByCard(play, monster, held.id, level.ropeDamage, { pastShield: true, steady: true });
    }
  },

  fire(play, held, { range, radius, durationMs, ropeDamage }) {
    const { body, facing } = play.place.avatar;
    if (!body.grounded || !nearestWithin(play, body, range)) return null;
    for (const old of thingsOf(play, held, 'totem')) old.ticksLeft = 0;
    for (const side of ropeDamage > 0 ? [-1, 1] : [0]) {
      const spot = spotAlong(play, side, play.content.rules.actives.totem.apart / 2);
      conjure(play, held, { form: { kind: 'totem' }, ...spot, radius: px(radius), ticksLeft: ticks(durationMs) });
    }
    return { side: facing, reach: px(radius) };
  },
};
