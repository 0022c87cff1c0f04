import { z } from 'zod';
import { field } from '../../../../../content/index.ts';
import type { Monster } from '../../../../../entities/index.ts';
import { shuffled } from '../../../../../rules/rng.ts';
import { spawnSpots } from '../../../../place/dungeon/index.ts';
import { graphOf } from '../../../../place/navigation/index.ts';
import type { Play } from '../../../../sim.ts';
import { spawnMonster } from '../../spawn.ts';
import { defineAttack } from '../kind.ts';

function hasMinions({ place }: Play, { room }: Monster): boolean {
  return place.monsters.some((other) => other.source === 'summoned' && other.room === room && other.state !== 'dead');
}

/** Minions rise, outside the act's budget, unless some are still about. */
export const summon = defineAttack({
  fields: { monsters: z.array(field.id).min(1) },
  aim: (play, monster) => (hasMinions(play, monster) ? null : { x: monster.body.x, y: monster.body.y }),
  strikeTicks: () => 1,

  strike(play, { room }, _, { monsters }) {
    const spots = shuffled(play.run.rng.packs, spawnSpots(play.content, graphOf(play, room), play.place.avatar.body));
    for (const [index, kind] of monsters.entries()) {
      const at = spots[index];
      if (at) spawnMonster(play, { kind, at, room, source: 'summoned' });
    }
  },

  zones: () => [],
});
