import type { Game } from '../../app/game.ts';
import { pictureOf } from '../../content/index.ts';
import type { EventOf, GameEvent } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { emblemsOf } from '../../systems/queries/index.ts';
import type { Particle } from '../effects/particles.ts';
import { emblemOffsetPx } from '../effects/relicEmblems.ts';
import { delayed, pillar, ring, spray } from '../effects/sprays.ts';
import { BLOCK, GOLD, PAPER } from '../paint/colours.ts';
import { ART_RADIUS } from './bursts.ts';
import { STORM } from './palette.ts';
import { activeViewOf } from './table.ts';
import { heroShownAt, type OnHero } from './view.ts';

/** How far a blast that reaches everything is seen to go. */
const WHOLE_ROOM_PX = 420;
const OVERHEAD_PX = 56;

function sparks(at: Point, tint: number, count: number, reachPx: number, arc = 1): Particle[] {
  return spray(at, count, reachPx, { name: 'fx/mote', lifeMs: 380, scale: [1.4, 0.5], tint }, arc);
}

function ripples(at: Point, tint: number, radius: number): Particle[] {
  return [0, 110, 220].flatMap((ms) => delayed([{ ...ring(at, tint, radius / ART_RADIUS.ring), lifeMs: 460 }], ms));
}

/** The picture of what did it, rising over the hero's head. */
function emblem(name: string, onHero: OnHero, lifeMs: number): Particle {
  return { name, ...onHero, y: onHero.y - OVERHEAD_PX, flight: { x: 0, y: -18 }, lifeMs, scale: [0.5, 1.2] };
}

/** Each emblem has a place of its own, since several often answer one moment. */
function relicEmblem(game: Game, source: string, onHero: OnHero): Particle[] {
  const index = game.world.run?.duel ? -1 : emblemsOf(game).indexOf(source);
  if (index < 0) return [];
  return [{ ...emblem(pictureOf(game.content, source), onHero, 800), x: emblemOffsetPx(index), scale: [0.4, 0.8] }];
}

/** The status's icon is thrown out as far as it reaches. */
function cloud(event: EventOf<'statusInflicted'>): Particle[] {
  const radius = event.radius ?? WHOLE_ROOM_PX;
  const icon = { name: `icons/${event.status}`, lifeMs: 520, scale: [0.4, 0.8] } satisfies Partial<Particle>;
  return [...ripples(event, PAPER, radius).slice(0, 1), ...spray(event, 8, radius, icon)];
}

function blast(event: EventOf<'blasted'>): Particle[] {
  const { x, y } = event;
  const radius = event.radius ?? WHOLE_ROOM_PX;
  const fire = Math.min(2, radius / ART_RADIUS.fire);
  return [
    { name: 'fx/fire_burst', x, y, lifeMs: 380, scale: [0.3 * fire, fire], alpha: 0.8 },
    ...ripples(event, GOLD, radius).slice(0, 2),
    ...sparks(event, GOLD, 14, radius),
  ];
}

/** The particles that cards, relics and the bell throw up. */
export function flashesFor(event: GameEvent, game: Game): Particle[] {
  const body = game.world.place?.avatar.body;
  if (!body) return [];
  const onHero = { rides: body, x: 0, y: -game.content.rules.movement.bodyPx.h / 2 };
  switch (event.type) {
    case 'activeFired':
      return activeViewOf(game, event.card).cast?.(event, onHero) ?? [];
    case 'activeBurst':
      return activeViewOf(game, event.card).burst?.(event) ?? [];
    case 'boltStruck': {
      const tint = event.awakened ? GOLD : STORM;
      return [event.width > 0 ? { ...ring(event.to, tint, event.width / 36), scaleY: 0.2 } : ring(event.to, tint, 0.7)];
    }
    case 'beanBounced':
      return [{ ...ring(event, GOLD, 0.6), scaleY: 0.3 }, ...sparks(event, PAPER, 3, 26, 0.35)];
    case 'blasted':
      return blast(event);
    case 'statusInflicted':
      return cloud(event);
    case 'triggerFired':
      return relicEmblem(game, event.source, onHero);
    case 'cardAwakened': {
      const hero = heroShownAt({ game });
      const light = [pillar(body), ...ripples(hero, GOLD, 150), ...sparks(hero, GOLD, 18, 140)];
      return [...light, emblem(`icons/${event.awakening}`, onHero, 1600)];
    }
    case 'shieldGained':
      return [emblem('icons/shield', onHero, 900)];
    case 'shieldBroke':
      return [
        ring(event, BLOCK, 1.8),
        ...spray(event, 9, 70, { name: 'fx/salt_crystal', lifeMs: 480, fallPx: 40, tint: BLOCK }),
      ];
    case 'bellRung':
      return ripples({ x: event.x, y: event.y - 30 }, GOLD, 220);
    default:
      return [];
  }
}
