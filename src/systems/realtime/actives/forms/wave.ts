import type { Conjured } from '../../../../entities/index.ts';
import { boxOnFeet } from '../../../../rules/geometry.ts';
import { px, tileOf } from '../../../../rules/units.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import type { Play } from '../../../sim.ts';
import { targetsIn } from '../../combat/index.ts';
import { freshOf, woundByCard } from '../strike.ts';

/** As tall as its radius. It ends at a wall or where its floor does. */
export function rollWave(play: Play, wave: Conjured): void {
  const terrain = terrainOf(play);
  const crest = boxOnFeet(wave, { w: px(1), h: wave.radius });
  const touched = targetsIn(play, crest);
  for (const monster of freshOf(play, wave, touched, (wave.ticksLeft ?? 0) + 1)) {
    woundByCard(play, monster, wave.card, wave.damage, { from: { x: wave.x - wave.vx, y: wave.y } });
  }
  const [column, row] = [tileOf(wave.x), tileOf(wave.y)];
  if (!terrain.isFloor(column, row) || terrain.isSolid(column, row - 1)) wave.ticksLeft = 0;
}
