import type { Content, LanternLedge } from '../../../content/index.ts';
import type { Place } from '../../../entities/index.ts';
import type { Rect } from '../../../rules/geometry.ts';
import { px, ticks, VIEW } from '../../../rules/units.ts';
import { emit, type Play } from '../../sim.ts';
import { targetsIn, woundMonster } from '../combat/index.ts';
import { devicesIn } from './devices.ts';
import { middleOfLedge } from './ledges.ts';

/** Ticks since it was last kindled, at a tick of the act's clock. It is dark from `litMs` on. */
export function lanternAge({ rules }: Content, { isLate }: LanternLedge, clockTicks: number): number {
  const { litMs, darkMs } = rules.devices.lantern;
  const period = ticks(litMs) + ticks(darkMs);
  return (clockTicks + (isLate ? Math.floor(period / 2) : 0)) % period;
}

/** Where its light falls. */
export function beamOf({ rules }: Content, { column, row, length }: LanternLedge): Rect {
  return { x: px(column), y: px(row), w: px(length), h: px(rules.devices.lantern.beam) };
}

function isNear({ avatar: { body } }: Place, { column, row, length }: LanternLedge): boolean {
  return Math.abs(px(column + length / 2) - body.x) < VIEW.w && Math.abs(px(row) - body.y) < VIEW.h;
}

function indexOfGap({ ledges }: Place, { column, row }: LanternLedge): number {
  for (let index = 0; index < ledges.length; index++) {
    if (ledges[index]?.column === column && ledges[index]?.row === row) return index;
  }
  return -1;
}

function flare(play: Play, lantern: LanternLedge): void {
  const beam = beamOf(play.content, lantern);
  const { damage } = play.content.rules.devices.lantern;
  emit(play, 'lanternLit', { x: beam.x + beam.w / 2, y: beam.y });
  for (const monster of targetsIn(play, beam)) woundMonster(play, monster, { damage, by: 'monster', pastShield: true });
}

/**
 * A dark lantern's ledge is listed as fallen, which is all that the hero's footing and the bots need to know.
 * As it is kindled again it scorches the monsters under it. Those far from the hero are left whole.
 */
export function burnLanterns(play: Play): void {
  const { content, place, run } = play;
  const litTicks = ticks(content.rules.devices.lantern.litMs);
  for (const lantern of devicesIn(play).lanterns) {
    const isInPlay = isNear(place, lantern);
    const isDark = isInPlay && lanternAge(content, lantern, run.clockTicks) >= litTicks;
    const gap = indexOfGap(place, lantern);
    if (isDark === gap >= 0) continue;
    const { column, row, length } = lantern;
    if (isDark) {
      place.ledges.push({ column, row, length, fallen: true, ticks: 0 });
      emit(play, 'lanternDied', middleOfLedge(lantern));
    } else {
      place.ledges.splice(gap, 1);
      if (isInPlay) flare(play, lantern);
    }
  }
}
