import type { Monster } from '../../../entities/index.ts';
import { shuffled } from '../../../rules/rng.ts';
import { spawnSpots } from '../../place/dungeon/index.ts';
import { graphOf } from '../../place/navigation/index.ts';
import type { Play } from '../../sim.ts';
import { spawnMonster } from './spawn.ts';

/** They rise in the caller's room, away from the hero. */
export function raiseMinions(play: Play, { room }: Monster, kinds: readonly string[]): void {
  const spots = shuffled(play.run.rng.packs, spawnSpots(play.content, graphOf(play, room), play.place.avatar.body));
  for (const [index, kind] of kinds.entries()) {
    const at = spots[index];
    if (at) spawnMonster(play, { kind, at, room, source: 'summoned' });
  }
}
