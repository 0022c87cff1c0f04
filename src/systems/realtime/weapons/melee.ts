import { WEAPON } from '../../../content/index.ts';
import type { Monster, Swing } from '../../../entities/index.ts';
import { type Facing, overlaps, type Rect, sideOf, union } from '../../../rules/geometry.ts';
import { px, ticks } from '../../../rules/units.ts';
import { boostOf, perkOf, statsNow } from '../../home/hero/index.ts';
import { heroBox, heroMiddle, turnIfStill } from '../../place/movement/index.ts';
import { terrainOf } from '../../place/terrain/index.ts';
import { emit, type Play } from '../../sim.ts';
import { boxOf, monsterMiddle, nearest, targetsOf, woundMonster } from '../combat/index.ts';
import { numberDelayMs, rollAgainst, weaponLevelOf } from './roll.ts';

function reachOf(play: Play): number {
  return px(play.content.rules.combat.melee.reach + weaponLevelOf(play).reach) * boostOf(play, 'areaPercent');
}

function arcOf(play: Play, side: Facing): Rect {
  const { behindPx, abovePx } = play.content.rules.combat.melee;
  const { x } = play.place.avatar.body;
  const hero = heroBox(play);
  const reach = reachOf(play);
  return { x: x - (side > 0 ? behindPx : reach), y: hero.y - abovePx, w: reach + behindPx, h: hero.h + abovePx };
}

/** The speed that it can be counted on to keep: a hop or a leap ends too soon. */
function paceOf({ content }: Play, { body, kind }: Monster): number {
  return body.grounded && content.monsters.get(kind).gait !== 'hop' ? body.vx : 0;
}

function within(play: Play, area: Rect, afterMs = 0): Monster[] {
  const { body } = play.place.avatar;
  return targetsOf(play).filter((monster) => {
    const box = boxOf(monster);
    if (box.y >= area.y + area.h || box.y + box.h <= area.y) return false;
    if (afterMs > 0) box.x += ((paceOf(play, monster) - body.vx) * afterMs) / 1000;
    return overlaps(area, box) && terrainOf(play).isClear(heroMiddle(play), monsterMiddle(monster));
  });
}

/** The monsters on either side that will be in reach by then. One that the hero will have run past is not. */
export function inReach(play: Play, afterMs = 0): Monster[] {
  return within(play, union(arcOf(play, -1), arcOf(play, 1)), afterMs);
}

function land(play: Play, swing: Swing, target: Monster | undefined): void {
  if (target) swing.side = sideOf(play.place.avatar.body, target.body);
  turnIfStill(play, swing.side);
  emit(play, 'swingLanded', { ...heroMiddle(play), side: swing.side, reach: reachOf(play) });
}

function cut(play: Play, monster: Monster, stats = statsNow(play)): void {
  const damage = rollAgainst(play, monster, stats);
  const push = perkOf(play, 'weaponPush') || undefined;
  const { offHand } = play.hero.equipment;
  const burns = offHand && play.content.items.get(offHand.item).kind === 'torch';
  if (damage > 0) woundMonster(play, monster, { damage, by: WEAPON, numberDelayMs: numberDelayMs(play), push, burns });
}

/** Takes its side at the impact, and cuts all in its arc. */
export function slash(play: Play, swing: Swing): void {
  if (swing.ticks !== ticks(play.content.rules.combat.melee.impactMs)) return;
  land(play, swing, nearest(inReach(play), heroMiddle(play)));
  const stats = statsNow(play);
  for (const monster of within(play, arcOf(play, swing.side))) cut(play, monster, stats);
}

/** Separate strikes at one monster; a later one is skipped if it is dead or gone. */
export function doubleSlash(play: Play, swing: Swing): void {
  const strike = play.content.abilities.double_slash.strikesMs.findIndex((ms) => ticks(ms) === swing.ticks);
  if (strike < 0) return;
  const reached = inReach(play);
  const target = strike === 0 ? nearest(reached, heroMiddle(play)) : reached.find(({ id }) => id === swing.target);
  swing.target = target?.id ?? null;
  if (strike === 0 || target) land(play, swing, target);
  if (target) cut(play, target);
}
