import type { Game } from '../../app/game.ts';
import { bellDuelOf, type EventOf, type GameEvent } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { actorOf, fighterMiddle } from '../actors/fighters.ts';
import { LUNGE } from '../actors/pose.ts';
import { ruleBursts } from '../duel/ruleBursts.ts';
import { BLOCK, GOLD, JADE, PAPER, SPIRIT } from '../paint/colours.ts';
import type { Particle } from './particles.ts';
import { debris, delayed, impact, inkSplash, ring, sparkles, spray, streaks } from './sprays.ts';

const CLAWS_APART_PX = [-9, 0, 9];

/** What a monster's blow leaves on the hero. */
function claws({ x, y }: Point): Particle[] {
  const gash = { name: 'fx/gash', lifeMs: 320, settleMs: 90, tint: SPIRIT, front: true };
  return CLAWS_APART_PX.map((px) => ({ ...gash, x: x + px, y: y + px, scale: [0.3, 1.1], turn: [-0.8, -0.8] }));
}

function hitBurst({ target, damage, blocked }: EventOf<'duelHit'>, at: Point): Particle[] {
  const wound = target === 'hero' ? [...claws(at), ...impact(at, 1.3, SPIRIT)] : impact(at, 1.3);
  const blow = damage > 0 ? wound : [];
  return [...blow, ...(blocked > 0 ? [ring(at, BLOCK, 1.2), ...debris(at, BLOCK, 4, 46)] : [])];
}

/** Ink cannot be seen on a duel's dark room, so the spirit is seen to leave as light. */
function banishment(at: Point): Particle[] {
  const rising = { ...at, flight: { x: 0, y: -76 }, lifeMs: 900, tint: PAPER, front: true };
  return [
    { name: 'fx/glow', ...at, lifeMs: 620, scale: [0.6, 1.6], tint: GOLD },
    { name: 'fx/flame', ...rising, scale: [1.3, 0.5] },
    ring(at, GOLD, 2),
    ...sparkles(at, GOLD, 10, 70),
  ];
}

/** A boss goes out in a flare of light, and the lanterns that it took go up. */
function downfall(at: Point): Particle[] {
  const light = { ...at, lifeMs: 1300, settleMs: 400, tint: GOLD };
  const lanterns = spray(at, 9, 230, { name: 'fx/lantern', lifeMs: 2000, scale: [0.2, 0.5], front: true }, 0.36);
  return [
    { name: 'fx/glow', ...light, scale: [1, 3.6] },
    { name: 'fx/rays', ...light, y: at.y + 30, scale: [0.6, 2.4], alpha: 0.6 },
    ...[0, 160, 320].flatMap((ms) => delayed([{ ...ring(at, GOLD, 7), lifeMs: 560, alpha: 0.55 }], ms)),
    ...streaks(at, PAPER, 16, 220),
    ...lanterns.map((lantern) => ({ ...lantern, turn: undefined })),
  ];
}

function sign(icon: string, at: Point, delayMs = 0): Particle {
  return { name: `icons/${icon}`, ...at, lifeMs: 560, delayMs, scale: [0.5, 1.4], front: true };
}

function flask(potion: string, { x, y }: Point): Particle {
  return { name: `potions/${potion}`, x: x + 22, y: y - 20, lifeMs: 620, settleMs: 260, turn: [0, -1.7], front: true };
}

export function duelBursts(event: GameEvent, game: Game): Particle[] {
  const at = game.world.run?.duel && fighterMiddle(game, actorOf(event));
  if (!at) return [];
  switch (event.type) {
    case 'duelHit':
      if (game.content.statusLooks.find(event.source)?.blow) return [];
      return delayed(hitBurst(event, at), LUNGE.outMs);
    case 'monsterDied':
      return delayed([...banishment(at), ...(game.content.bosses.has(event.monster) ? downfall(at) : [])], LUNGE.outMs);
    case 'enemyBanished':
      return bellDuelOf(game.world) ? delayed([...inkSplash(at), ...banishment(at)], LUNGE.outMs) : [];
    case 'blockGained':
      return [ring(at, BLOCK, 1.3), sign('block', at)];
    case 'statusGained':
      return [sign(event.status, at, 200)];
    case 'enemyJoined':
      return [ring(at, SPIRIT, 2), ...sparkles(at, SPIRIT, 10, 60)];
    case 'potionDrunk':
      return [flask(event.potion, at), ring(at, JADE, 1.6), ...sparkles(at, JADE, 8, 50)];
    case 'energyGained':
      return sparkles(at, GOLD, 8, 50);
    default:
      return ruleBursts(event, game, at);
  }
}
