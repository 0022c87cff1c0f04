/** A dodge is an attack whose zone was on the hero during its wind-up, which was released, and which went by. */
import { type Attack, isSameAttack, type Monster, type NearMiss } from '../../../entities/index.ts';
import type { Rect } from '../../../rules/geometry.ts';
import { crosses, hasPassed, isStill, type Zone } from '../../../rules/zones.ts';
import { heroHurtBox, heroMiddle } from '../../place/movement/index.ts';
import { emit, type Play } from '../../sim.ts';
import { zonesOfAttack } from './attacking.ts';
import { zoneOfHazard } from './attacks/hazards.ts';
import { announceCrack } from './masks.ts';

/** A shot's zone takes a search along its path, so zones are read on one tick in so many. */
const LOOK_EVERY_TICKS = 4;

function watchWindup(play: Play, monster: Monster, { id, blow }: Attack): void {
  const { nearMisses } = play.place;
  if (nearMisses.some((each) => isSameAttack(each, blow))) return;
  const hero = heroHurtBox(play);
  if (!zonesOfAttack(play, monster).some((zone) => crosses(zone, hero))) return;
  nearMisses.push({ by: blow.by, startedAt: blow.startedAt, attack: id, released: false });
}

function isBehind(zone: Zone, hero: Rect): boolean {
  return zone.from <= 0 && (isStill(zone) ? !crosses(zone, hero) : hasPassed(zone, hero));
}

/** Whether its strike and its shots are all behind the hero. A cloud is, once it has landed: to walk into it is a new mistake. */
function hasGoneBy(play: Play, nearMiss: NearMiss, striker: Monster | undefined): boolean {
  const hero = heroHurtBox(play);
  if (striker && !zonesOfAttack(play, striker).every((zone) => !isStill(zone) && isBehind(zone, hero))) return false;
  return play.place.hazards.every(
    (hazard) => !isSameAttack(hazard.blow, nearMiss) || isBehind(zoneOfHazard(play, hazard), hero),
  );
}

function countDodge(play: Play, monster: Monster, attack: string): void {
  const { bosses, rules } = play.content;
  const before = Object.values(monster.dodged).reduce((sum, dodges) => sum + dodges, 0);
  monster.dodged[attack] = (monster.dodged[attack] ?? 0) + 1;
  const counts = before < rules.bell.perMonster.dodges || bosses.has(monster.kind);
  emit(play, 'attackDodged', { id: monster.id, attack, counts, ...heroMiddle(play) });
  announceCrack(play, monster, attack);
}

/** Returns whether it has yet to be settled. One that touches the hero is taken off the list by `landBlow`. */
function follow(play: Play, nearMiss: NearMiss, looks: boolean): boolean {
  const monster = play.place.monsters.find(({ id }) => id === nearMiss.by);
  if (!monster) return false;
  const phase = monster.attack && isSameAttack(monster.attack.blow, nearMiss) ? monster.attack.phase : null;
  if (phase === 'windup') return true;
  nearMiss.released ||= phase !== null;
  if (!nearMiss.released) return false;
  if (!looks || !hasGoneBy(play, nearMiss, phase === 'strike' ? monster : undefined)) return true;
  countDodge(play, monster, nearMiss.attack);
  return false;
}

export function trackDodges(play: Play): void {
  const { place, run } = play;
  const looks = run.clockTicks % LOOK_EVERY_TICKS === 0;
  if (place.nearMisses.length > 0) place.nearMisses = place.nearMisses.filter((each) => follow(play, each, looks));
  if (!looks) return;
  for (const monster of place.monsters)
    if (monster.attack?.phase === 'windup') watchWindup(play, monster, monster.attack);
}
