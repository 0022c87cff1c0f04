import { stanceOf } from '../../../content/index.ts';
import type { Monster } from '../../../entities/index.ts';
import { clamp } from '../../../rules/geometry.ts';
import { TICK_MS } from '../../../rules/units.ts';
import type { Play } from '../../sim.ts';
import { multiplierNow } from '../combat/index.ts';

function setHeight({ content }: Play, boss: Monster, h: number): void {
  const { width, height } = content.monsters.get(boss.kind);
  if (h !== boss.size.h) boss.size = { w: (width * h) / height, h };
}

/** Its size moves toward the one that its stance calls for. */
export function grow(play: Play, boss: Monster): void {
  const stance = stanceOf(play.content, boss);
  if (!stance) return;
  const { height } = play.content.monsters.get(boss.kind);
  const step = (height * stance.growthPerSecond * TICK_MS) / 1000;
  const wanted = height * multiplierNow(play, boss, stance.sizes);
  setHeight(play, boss, clamp(wanted, boss.size.h - step, boss.size.h + step));
}

/** It enters as small as its first phase allows. */
export function startSmall(play: Play, boss: Monster): void {
  const shares = play.content.bosses.get(boss.kind).sizes.map(({ times }) => times);
  setHeight(play, boss, play.content.monsters.get(boss.kind).height * Math.min(1, ...shares));
}

/** Its spirit is the size that the sheet gives, which a duel has room for. */
export function resumeSize(play: Play, boss: Monster): void {
  setHeight(play, boss, play.content.monsters.get(boss.kind).height);
}
