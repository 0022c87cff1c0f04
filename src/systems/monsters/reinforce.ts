import type { Reinforcement } from '../../content/index.ts';
import type { Monster } from '../../entities/index.ts';
import { distance, type Point } from '../../rules/geometry.ts';
import { pick } from '../../rules/rng.ts';
import { px, ticks } from '../../rules/units.ts';
import { graphOf } from '../navigation/index.ts';
import type { Play } from '../sim.ts';
import { spawnMonster } from './spawn.ts';

export interface Muster {
  /** How many should be alive. */
  wanted: number;
  room: number | null;
  allows(spot: Point): boolean;
  pickKind(spot: Point): string;
}

/** Global reinforcement: tops the number alive up, one at a time, on ground around the hero. */
export function reinforce(play: Play, rules: Reinforcement, muster: Muster): void {
  const { place, world } = play;
  if (world.tick < place.nextReinforcementTick) return;
  place.nextReinforcementTick = world.tick + ticks(rules.everyMs);
  const hero = place.avatar.body;
  const isReinforcement = ({ source, state }: Monster): boolean => source === 'reinforcement' && state !== 'dead';
  place.monsters = place.monsters.filter(
    (monster) => !isReinforcement(monster) || distance(monster.body, hero) <= px(rules.leftBehindAt),
  );
  if (place.monsters.filter(isReinforcement).length >= muster.wanted) return;

  const spots = graphOf(play, muster.room).spots.filter((spot) => {
    const away = distance(spot, hero);
    return away >= px(rules.from.min) && away <= px(rules.from.max) && muster.allows(spot);
  });
  if (spots.length === 0) return;
  const at = pick(play.run.rng.packs, spots);
  spawnMonster(play, { kind: muster.pickKind(at), at, room: muster.room, source: 'reinforcement' });
}
