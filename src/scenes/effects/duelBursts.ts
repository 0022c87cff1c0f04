import type { Game } from '../../app/game.ts';
import type { Actor, EventOf, GameEvent } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { chestOf } from '../actors/fighters.ts';
import { LUNGE } from '../actors/pose.ts';
import { cardFlourish } from '../duel/flourishes.ts';
import { BLOCK, GOLD, JADE, LANTERN_LIGHT, SPIRIT } from '../paint/colours.ts';
import type { Particle } from './particles.ts';
import { debris, delayed, impact, ring, sparkles, spray } from './sprays.ts';

function flames(at: Point): Particle[] {
  const flame = { name: 'fx/flame', lifeMs: 560, scale: [0.9, 0.3], tint: LANTERN_LIGHT, front: true } as const;
  const upright = spray({ x: at.x, y: at.y + 14 }, 7, 58, flame, 0.28).map((each) => ({ ...each, turn: undefined }));
  return [...upright, ...sparkles(at, GOLD, 6, 50)];
}

function thorns(at: Point): Particle[] {
  return spray(at, 9, 34, { name: 'fx/thorn', lifeMs: 480, scale: [0.5, 1.3], front: true });
}

function hitBurst({ source, target, damage, blocked }: EventOf<'duelHit'>, at: Point): Particle[] {
  if (source === 'burn') return flames(at);
  if (source === 'thorns') return thorns(at);
  const blow = damage > 0 ? impact(at, 1.3, target === 'hero' ? SPIRIT : GOLD) : [];
  return [...blow, ...(blocked > 0 ? [ring(at, BLOCK, 1.2), ...debris(at, BLOCK, 4, 46)] : [])];
}

function sign(icon: string, at: Point, delayMs = 0): Particle {
  return { name: `icons/${icon}`, ...at, lifeMs: 560, delayMs, scale: [0.5, 1.4], front: true };
}

/** Whom an event of a duel happens to. */
function subjectOf(event: GameEvent): Actor {
  if ('target' in event) return event.target;
  return event.type === 'enemyJoined' || event.type === 'ruleFired' ? event.id : 'hero';
}

export function duelBursts(event: GameEvent, game: Game, hero: Point): Particle[] {
  const at = game.world.run?.duel && chestOf(game, subjectOf(event));
  if (!at) return [];
  switch (event.type) {
    case 'cardPlayed':
      return cardFlourish(game, event.card, hero, at);
    case 'duelHit':
      return delayed(hitBurst(event, at), LUNGE.outMs);
    case 'blockGained':
      return [ring(at, BLOCK, 1.3), sign('block', at)];
    case 'statusGained':
      return [sign(event.status, at, 200)];
    case 'enemyJoined':
      return [ring(at, SPIRIT, 2), ...sparkles(at, SPIRIT, 10, 60)];
    case 'ruleFired':
      return [sign('rule', at), ...[0, 130].flatMap((ms) => delayed([ring(at, SPIRIT, 5)], ms))];
    case 'potionDrunk':
      return [ring(at, JADE, 1.6), ...sparkles(at, JADE, 8, 50)];
    case 'energyGained':
      return sparkles(at, GOLD, 8, 50);
    default:
      return [];
  }
}
