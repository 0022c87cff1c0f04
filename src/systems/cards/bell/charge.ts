import { nthOrLast } from '../../../content/index.ts';
import { type EventOf, isInRealTime, type Run } from '../../../entities/index.ts';
import { chargeAfter } from '../../../rules/bell.ts';
import { boostOf, perkOf } from '../../home/hero/index.ts';
import { heroMiddle } from '../../place/movement/index.ts';
import { actOf, emit, type Play } from '../../sim.ts';

export function isFull({ bell }: Pick<Run, 'bell'>): boolean {
  return bell.charge === 1;
}

/** One of bell.json's lists of a number for each act. */
export function forAct(play: Play, numbers: readonly number[]): number {
  return nthOrLast(numbers, actOf(play).number);
}

/** Adds that share of a full bell. */
export function chargeBell(play: Play, share: number): void {
  const { run } = play;
  if (isFull(run)) return;
  run.bell.charge = chargeAfter(run.bell.charge, share);
  if (isFull(run)) emit(play, 'bellFilled', heroMiddle(play));
}

/** A card or a relic has done the charging. */
export function announceFilled(play: Play, { fills }: EventOf<'bellCharged'>): void {
  if (fills) emit(play, 'bellFilled', heroMiddle(play));
}

export function chargeByEcho(play: Play, { percent }: EventOf<'echoBell'>): void {
  chargeBell(play, percent / 100);
}

function gain(play: Play, source: 'dodge' | 'kill' | 'miss'): void {
  const { gains, fullAt, firstRun } = play.content.rules.bell;
  const boost = boostOf(play, 'bellPercent') * (play.run.bell.lessonTicks === null ? 1 : firstRun.gainMultiplier);
  const kept = Math.max(0, 1 - perkOf(play, 'slowBellPercent') / 100);
  chargeBell(play, (gains[source] * boost * kept) / forAct(play, fullAt));
}

export function chargeByDodge(play: Play, { counts }: EventOf<'attackDodged'>): void {
  if (counts) gain(play, 'dodge');
}

export function chargeByKill(play: Play): void {
  if (isInRealTime(play.run)) gain(play, 'kill');
}

/** There is a limit, or a monster behind a shield could be missed for ever. */
export function chargeByMiss(play: Play, { by, target, hit }: EventOf<'attackRolled'>): void {
  if (by !== 'hero' || hit) return;
  const { content, place } = play;
  const monster = place.monsters.find(({ id }) => id === target);
  if (!monster) return;
  monster.missed += 1;
  if (monster.missed <= content.rules.bell.perMonster.misses || content.bosses.has(monster.kind)) gain(play, 'miss');
}
