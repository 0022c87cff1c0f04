import type { Game } from '../../app/game.ts';
import type { ActiveKindId } from '../../content/index.ts';
import { type Facing, type Point, sideOf } from '../../rules/geometry.ts';
import { isSwordplay } from '../actors/fighters.ts';
import { LUNGE } from '../actors/pose.ts';
import type { Particle } from '../effects/particles.ts';
import { crescent, delayed, gust, spray } from '../effects/sprays.ts';

interface Cast {
  hero: Point;
  target: Point;
  facing: Facing;
  /** The plain drawing or the awakened one. */
  either(plain: string, awakened: string): string;
}

function thrown({ hero, target, facing }: Cast, name: string, count: number, turns = 0): Particle[] {
  const flight = { x: target.x - hero.x, y: target.y - hero.y };
  return Array.from({ length: count }, (_, nth) => ({
    name,
    ...hero,
    flight,
    facing,
    turn: [0, turns * 2 * Math.PI],
    lifeMs: 340,
    delayMs: nth * 110,
    front: true,
  }));
}

function shown(name: string, at: Point, facing: Facing, from = 0.6, to = 1.1): Particle {
  return { name, ...at, facing, lifeMs: 720, scale: [from, to], front: true };
}

const FLOURISHES: Record<ActiveKindId, (cast: Cast) => Particle[]> = {
  darts: (cast) => thrown(cast, cast.either('fx/talisman', 'fx/talisman_gold'), 3),
  cone: ({ hero, facing }) => gust(hero, facing, 260),
  orbit: ({ hero, either }) => spray(hero, 8, 60, { name: either('fx/bead', 'fx/lotus_bead'), lifeMs: 520 }),
  aura: ({ hero, either }) => [shown(either('fx/salt_ring', 'fx/holy_ring'), hero, 1, 0.2, 0.9)],
  lob: (cast) => thrown(cast, cast.either('fx/bean', 'fx/rice_dumpling'), 4, 1),
  trail: (cast) => thrown(cast, cast.either('fx/foxfire', 'fx/fox_spirit'), 3),
  chain: ({ target }) => [{ name: 'fx/thunderbolt', x: target.x, y: target.y - 110, lifeMs: 320, front: true }],
  wave: (cast) => [
    shown('fx/drum', cast.hero, cast.facing),
    ...thrown(cast, cast.either('fx/drum_wave', 'fx/drum_wave_gold'), 1),
  ],
  kite: ({ hero, facing, either }) => [
    { ...shown(either('fx/kite', 'fx/kite_gold'), hero, facing), flight: { x: 50 * facing, y: -110 } },
  ],
  totem: ({ hero, facing, either }) => [
    shown(either('fx/jangseung', 'fx/jangseung_general'), { x: hero.x + 44 * facing, y: hero.y + 20 }, facing),
  ],
  boomerang: (cast) => thrown(cast, cast.either('fx/sickle', 'fx/moon_blade'), 1, 2),
  hound: (cast) => thrown(cast, cast.either('fx/sapsal_bite', 'fx/haetae_bite'), 1),
};

/** An active looks in a duel as its other face does in real time. */
export function cardFlourish(game: Game, card: string, hero: Point, target: Point): Particle[] {
  const { actives, awakenings } = game.content;
  const facing = sideOf(hero, target);
  const isAwakened = awakenings.has(card);
  if (isAwakened || actives.has(card)) {
    const { kind } = actives.get(isAwakened ? awakenings.get(card).active : card);
    return FLOURISHES[kind]({ hero, target, facing, either: (plain, awakened) => (isAwakened ? awakened : plain) });
  }
  if (!isSwordplay(game, card)) return [];
  const chest = { x: target.x - LUNGE.shortByPx * facing, y: hero.y };
  return delayed([crescent(chest, facing, LUNGE.shortByPx + 12)], LUNGE.outMs - 20);
}
