import type { Game } from '../../app/game.ts';
import type { GameEvent } from '../../entities/index.ts';
import { type Point, sideOf } from '../../rules/geometry.ts';
import { chestOf, isSwordplay } from '../actors/fighters.ts';
import { LUNGE } from '../actors/pose.ts';
import { BLOCK, GOLD, SPIRIT } from '../paint/colours.ts';
import type { Particle } from './particles.ts';
import { crescent, delayed, gust, impact, ring, spray } from './sprays.ts';

/** An active looks in a duel as its other face does in real time. */
function cardFlourish(game: Game, card: string, hero: Point, target: Point): Particle[] {
  const facing = sideOf(hero, target);
  if (isSwordplay(game, card)) {
    const chest = { x: target.x - LUNGE.shortByPx * facing, y: hero.y };
    return [{ ...crescent(chest, facing, LUNGE.shortByPx + 12), delayMs: LUNGE.outMs - 20 }];
  }
  const apart = { x: target.x - hero.x, y: target.y - hero.y };
  switch (game.content.actives.has(card) ? game.content.actives.get(card).kind : null) {
    case 'darts':
      return [0, 140].flatMap((delayMs) =>
        ['fx/trail', 'fx/talisman'].map((name) => ({ name, ...hero, flight: apart, facing, lifeMs: 240, delayMs })),
      );
    case 'cone':
      return gust(hero, facing, 220);
    case 'orbit':
      return spray(hero, 8, 60, { name: 'fx/bead', lifeMs: 520 });
    default:
      return [];
  }
}

export function duelBursts(event: GameEvent, game: Game, hero: Point): Particle[] {
  if (!('target' in event)) return [];
  const at = chestOf(game, event.target);
  if (!at) return [];
  switch (event.type) {
    case 'cardPlayed':
      return cardFlourish(game, event.card, hero, at);
    case 'duelHit': {
      const blow = event.damage > 0 ? impact(at, 1.3, event.target === 'hero' ? SPIRIT : GOLD) : [];
      return delayed([...blow, ...(event.blocked > 0 ? [ring(at, BLOCK, 1.2)] : [])], LUNGE.outMs);
    }
    case 'blockGained':
      return [ring(at, BLOCK, 1.3), { name: 'icons/block', ...at, lifeMs: 480, scale: [0.6, 1.5], front: true }];
    case 'statusGained':
      return [{ name: `icons/${event.status}`, ...at, lifeMs: 620, delayMs: 200, scale: [0.5, 1.4], front: true }];
    default:
      return [];
  }
}
