import { type Arrow, isFighting, type Monster, newId, type Swing } from '../../../entities/index.ts';
import { distance, sideOf, toward } from '../../../rules/geometry.ts';
import { px, TICK_SECONDS, ticks, tileOf } from '../../../rules/units.ts';
import { armamentOf, stow, takeOut } from '../../home/hero/index.ts';
import { heroMiddle, turnIfStill } from '../../place/movement/index.ts';
import { terrainOf } from '../../place/terrain/index.ts';
import { emit, type Play } from '../../sim.ts';
import { monsterMiddle, nearest, targetsOf, woundMonster } from '../combat/index.ts';
import { numberDelayMs, rollAgainst, weaponLevelOf } from './roll.ts';

/** The monsters in range with nothing but fences in the way. */
export function inLineOfFire(play: Play, range: number): Monster[] {
  const from = heroMiddle(play);
  const reach = px(range + weaponLevelOf(play).reach);
  return targetsOf(play).filter(
    (monster) =>
      distance(from, monsterMiddle(monster)) <= reach && terrainOf(play).hasLineOfFire(from, monsterMiddle(monster)),
  );
}

function spendArrow({ content, hero, place }: Play, item: string): void {
  const stack = hero.bag.find((stack) => stack.item === item);
  if (stack) takeOut(content, hero, stack);
  if (place.encounter) place.spentAmmo[item] = (place.spentAmmo[item] ?? 0) + 1;
}

/** With no monster left to shoot at, nothing is rolled and nothing is spent. */
function release(play: Play, swing: Swing): void {
  const { content, place, world } = play;
  const { speed, overshoot } = content.rules.combat.ranged;
  const { weapon, ammo } = armamentOf(content, play.hero);
  if (!weapon?.range) return;
  const from = heroMiddle(play);
  const visible = inLineOfFire(play, weapon.range);
  const target = visible.find(({ id }) => id === swing.target) ?? nearest(visible, from);
  if (!target) return;

  swing.side = sideOf(from, target.body);
  turnIfStill(play, swing.side);
  const item = ammo?.id ?? null;
  emit(play, 'arrowShot', { ...from, item });
  const damage = rollAgainst(play, target);
  const { x: vx, y: vy } = toward(from, monsterMiddle(target), px(speed));
  const flight =
    damage > 0 ? { target: target.id, damage } : { leftPx: distance(from, monsterMiddle(target)) + px(overshoot) };
  const lootAtTick = world.tick + ticks((weapon.range / speed) * 1000);
  place.arrows.push({ id: newId(world), item, ...from, vx, vy, flight, lootAtTick });
  if (item) spendArrow(play, item);
}

export function shot(play: Play, swing: Swing): void {
  const { drawMs, releaseMs } = play.content.rules.combat.ranged;
  if (swing.ticks === ticks(drawMs)) emit(play, 'bowDrawn', {});
  if (swing.ticks === ticks(releaseMs)) release(play, swing);
}

/** Returns whether it is still in the air. */
function fly(play: Play, arrow: Arrow): boolean {
  const { speed, overshoot } = play.content.rules.combat.ranged;
  const stride = px(speed) * TICK_SECONDS;
  const { flight } = arrow;
  if ('target' in flight) {
    const target = play.place.monsters.find((monster) => monster.id === flight.target && isFighting(monster));
    if (target && distance(arrow, monsterMiddle(target)) <= stride) {
      const lootDelayTicks = Math.max(0, arrow.lootAtTick - play.world.tick);
      woundMonster(play, target, {
        damage: flight.damage,
        by: 'arrow',
        numberDelayMs: numberDelayMs(play),
        lootDelayTicks,
      });
      return false;
    }
    if (target) ({ x: arrow.vx, y: arrow.vy } = toward(arrow, monsterMiddle(target), px(speed)));
    else arrow.flight = { leftPx: px(overshoot) };
  }
  arrow.x += arrow.vx * TICK_SECONDS;
  arrow.y += arrow.vy * TICK_SECONDS;
  if ('target' in flight) return true;
  flight.leftPx -= stride;
  return flight.leftPx > 0 && !terrainOf(play).stopsArrows(tileOf(arrow.x), tileOf(arrow.y));
}

export function moveArrows(play: Play): void {
  const { place } = play;
  if (place.arrows.length > 0) place.arrows = place.arrows.filter((arrow) => fly(play, arrow));
}

/** If the arrows that the fight began with ran out, they are the choice again. */
export function gatherArrows({ content, hero, place }: Play): void {
  const [first] = Object.keys(place.spentAmmo);
  const ranOut = first !== undefined && !hero.bag.some(({ item }) => item === first);
  for (const [item, count] of Object.entries(place.spentAmmo)) stow(content, hero, { item, count, enchant: 0 });
  if (ranOut) hero.ammo = first;
  place.spentAmmo = {};
}
