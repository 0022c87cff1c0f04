import type { Reinforcement } from '../../../content/index.ts';
import type { Monster } from '../../../entities/index.ts';
import { distance, type Point } from '../../../rules/geometry.ts';
import { pick } from '../../../rules/rng.ts';
import { px, ticks } from '../../../rules/units.ts';
import { graphOf } from '../../place/navigation/index.ts';
import type { Play } from '../../sim.ts';
import { spawnMonster } from './spawn.ts';

export interface Muster {
  /** How many should be alive. */
  wanted: number;
  /** How many more may come. */
  budget: number;
  room: number | null;
  allows(spot: Point): boolean;
  pickKind(spot: Point): string;
}

function riseNearHero(play: Play, { from }: Reinforcement, muster: Muster): void {
  const spots = graphOf(play, muster.room).spots.filter((spot) => {
    const away = distance(spot, play.place.avatar.body);
    return away >= px(from.min) && away <= px(from.max) && muster.allows(spot);
  });
  if (spots.length === 0) return;
  const at = pick(play.run.rng.packs, spots);
  spawnMonster(play, { kind: muster.pickKind(at), at, room: muster.room, source: 'reinforcement' });
}

/**
 * Global reinforcement: tops the number alive up, one at a time, on ground around the hero, and takes back those
 * left behind. Returns by how many that changed the number.
 */
export function reinforce(play: Play, rules: Reinforcement, muster: Muster): number {
  const { place, world } = play;
  if (world.tick < place.nextReinforcementTick) return 0;
  place.nextReinforcementTick = world.tick + ticks(rules.everyMs);
  const before = place.monsters.length;
  const isReinforcement = ({ source, state }: Monster): boolean => source === 'reinforcement' && state !== 'dead';
  const isLeftBehind = ({ room, body }: Monster): boolean =>
    room !== muster.room || distance(body, place.avatar.body) > px(rules.leftBehindAt);
  place.monsters = place.monsters.filter((monster) => !(isReinforcement(monster) && isLeftBehind(monster)));
  if (muster.budget > 0 && place.monsters.filter(isReinforcement).length < muster.wanted)
    riseNearHero(play, rules, muster);
  return place.monsters.length - before;
}
