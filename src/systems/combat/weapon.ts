import { nth, WEAPON } from '../../content/index.ts';
import type { Monster } from '../../entities/index.ts';
import { beatsGuard, rollDice, rollExploding } from '../../rules/dice.ts';
import { type Facing, overlaps, type Rect, sideOf, union } from '../../rules/geometry.ts';
import { px, ticks } from '../../rules/units.ts';
import { statsOf } from '../hero/index.ts';
import { heroBox, heroMiddle } from '../movement/index.ts';
import { emit, type Play } from '../sim.ts';
import { terrainOf } from '../terrain/index.ts';
import { boxOf, heartOf, nearest, targetsOf, woundMonster } from './wounds.ts';

function levelOf({ content, run }: Play): { damage: number; reach: number } {
  return nth(content.rules.combat.weaponLevels, run.build.weaponLevel);
}

function reachOf(play: Play): number {
  return px(play.content.rules.combat.melee.reach + levelOf(play).reach);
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
    const later = { ...box, x: box.x + ((paceOf(play, monster) - body.vx) * afterMs) / 1000 };
    return (
      (overlaps(area, box) || overlaps(area, later)) && terrainOf(play).isClear(heroMiddle(play), heartOf(monster))
    );
  });
}

/** The side of the nearest monster that is in reach, or will be by then. */
function threatenedSide(play: Play, afterMs: number): Facing | null {
  const target = nearest(within(play, union(arcOf(play, -1), arcOf(play, 1)), afterMs), heroMiddle(play));
  return target ? sideOf(play.place.avatar.body, target.body) : null;
}

function rollAgainst(play: Play, monster: Monster): void {
  const { content, run } = play;
  const { maxRerolls, melee } = content.rules.combat;
  const { attackBonus: bonus, damageRoll, damageBonus } = statsOf(content, play.hero);
  const { guard } = content.monsters.get(monster.kind);
  const roll = rollExploding(run.rng.combat, maxRerolls);
  const hit = beatsGuard(roll, bonus, guard);
  const damage = hit ? Math.max(1, rollDice(run.rng.combat, damageRoll) + damageBonus + levelOf(play).damage) : 0;
  emit(play, 'attackRolled', { by: 'hero', target: monster.id, roll, bonus, guard, hit, damage });
  if (hit) woundMonster(play, monster, { damage, by: WEAPON, numberDelayMs: melee.numberMs - melee.impactMs });
}

function turnTo({ place: { avatar } }: Play, side: Facing): void {
  if (avatar.steering.move === 0) avatar.facing = side;
}

/** The weapon swings by itself, and never slows the hero. */
export function swingWeapon(play: Play): void {
  const { avatar } = play.place;
  const { attackIntervalMs, melee } = play.content.rules.combat;
  if (avatar.swing && ++avatar.swing.ticks >= ticks(attackIntervalMs)) avatar.swing = null;
  if (!avatar.swing) {
    const side = threatenedSide(play, melee.impactMs);
    if (side === null) return;
    avatar.swing = { ticks: 0, side };
    turnTo(play, side);
    emit(play, 'swingStarted', { side });
  }
  if (avatar.swing.ticks !== ticks(melee.impactMs)) return;
  const side = threatenedSide(play, 0) ?? avatar.swing.side;
  avatar.swing.side = side;
  turnTo(play, side);
  emit(play, 'swingLanded', { ...heroMiddle(play), side, reach: reachOf(play) });
  for (const monster of within(play, arcOf(play, side))) rollAgainst(play, monster);
}
