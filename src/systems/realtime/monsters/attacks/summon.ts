import type { Monster } from '../../../../entities/index.ts';
import { shuffled } from '../../../../rules/rng.ts';
import { spawnSpots } from '../../../place/dungeon/index.ts';
import { graphOf } from '../../../place/navigation/index.ts';
import type { Play } from '../../../sim.ts';
import { spawnMonster } from '../spawn.ts';
import type { AttackKind } from './kind.ts';

function minionsOf({ place }: Play, { room }: Monster): Monster[] {
  return place.monsters.filter((other) => other.source === 'summoned' && other.room === room && other.state !== 'dead');
}

/** Minions rise, outside the act's budget, unless some are still about. */
export const summon: AttackKind<'summon'> = {
  aim: (play, monster) =>
    minionsOf(play, monster).length > 0 ? null : { aim: { x: monster.body.x, y: monster.body.y }, zone: null },

  strikeTicks: () => 1,

  strike(play, { room }, _, { monsters }) {
    const spots = shuffled(play.run.rng.packs, spawnSpots(play.content, graphOf(play, room), play.place.avatar.body));
    for (const [index, kind] of monsters.entries()) {
      const at = spots[index];
      if (at) spawnMonster(play, { kind, at, room, source: 'summoned' });
    }
  },
};
