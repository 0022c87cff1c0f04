import type { Game } from '../../app/game.ts';
import type { GameEvent, Place } from '../../entities/index.ts';
import { centreOf } from '../../rules/geometry.ts';
import { chestOf } from '../actors/fighters.ts';
import { LUNGE } from '../actors/pose.ts';
import { COIN, DANGER, GOLD, JADE, LANTERN_LIGHT, PAPER, SPIRIT } from '../paint/colours.ts';
import { SLAM } from '../things/barriers.ts';
import { duelBursts } from './duelBursts.ts';
import type { Particle } from './particles.ts';
import { crescent, delayed, dust, gust, impact, inkSplash, pillar, ring, sparkles, spray } from './sprays.ts';

const HARD_LANDING_SPEED = 500;

function barrierBursts({ barriers }: Place): Particle[] {
  return barriers
    .filter(({ look }) => look === 'bars')
    .flatMap(({ rect }) => {
      const middle = centreOf(rect);
      return delayed([...dust({ x: middle.x, y: rect.y + rect.h }, 46), ...sparkles(middle, GOLD, 8, 70)], SLAM.ms);
    });
}

/** The particles that an event throws up. */
export function burstsFor(event: GameEvent, game: Game): Particle[] {
  const { place, run } = game.world;
  const hero = chestOf(game, 'hero');
  if (!place || !hero) return [];
  const onHero = { rides: place.avatar.body, x: 0, y: hero.y - place.avatar.body.y };
  switch (event.type) {
    case 'heroJumped':
      return event.air ? [{ ...ring(event, PAPER, 0.9), scaleY: 0.3 }] : dust(event, 14);
    case 'heroLanded':
      return dust(event, event.speed > HARD_LANDING_SPEED ? 34 : 20);
    case 'swingLanded':
      return [crescent(onHero, event.side, event.reach)];
    case 'activeFired':
      return game.content.actives.get(event.card).kind === 'cone' ? gust(onHero, event.side, event.reach) : [];
    case 'heroHurt':
      return [...impact(hero, 1 + 0.25 * event.quarters, DANGER), ring(hero, DANGER, 1 + 0.4 * event.quarters)];
    case 'spiritHurt':
      return run?.duel ? [] : [...impact(hero, 1.2, SPIRIT), ring(hero, SPIRIT, 1.4)];
    case 'heroParried':
      return [
        { name: 'fx/glint', ...onHero, lifeMs: 280, scale: [0.6, 1.3], turn: [0, 0.8], front: true },
        ring(hero, PAPER, 1.1),
      ];
    case 'heroHealed':
    case 'spiritHealed':
      return sparkles(hero, JADE, 8, 44);
    case 'heroDied':
      return [ring(hero, GOLD, 3), ...delayed(inkSplash(hero), game.content.rules.run.deathMs / 2)];
    case 'levelGained':
      return [pillar(place.avatar.body), ring(hero, GOLD, 2.2), ...sparkles(hero, GOLD, 14, 80)];
    case 'heroRevived': {
      const flame: Particle = {
        name: 'fx/spark',
        ...hero,
        lifeMs: 900,
        scale: [1.1, 0.3],
        tint: LANTERN_LIGHT,
        front: true,
      };
      const fire = { ...pillar(place.avatar.body), tint: LANTERN_LIGHT, scaleY: 1.5 };
      return [fire, ring(hero, LANTERN_LIGHT, 4), ...spray(hero, 16, 150, flame, 0.45)];
    }
    case 'abilityUsed':
      return event.ability === 'guardian_ward' ? [{ name: 'fx/ward', ...onHero, lifeMs: 480, scale: [2, 1] }] : [];
    case 'itemDropped':
      return [ring(event, JADE, 1.2)];
    case 'heroRested':
    case 'cardRaised':
    case 'lanternFilled':
    case 'offerChosen':
      return [ring(hero, JADE, 2), ...sparkles(hero, JADE, 12, 70)];
    case 'pickupCollected':
      return sparkles(hero, JADE, 2, 22);
    case 'monsterHurt':
      return impact(chestOf(game, event.id) ?? event, event.by === 'weapon' ? 1.25 : 0.85);
    case 'monsterDied':
      return delayed(inkSplash(chestOf(game, event.id) ?? event), run?.duel ? LUNGE.outMs : 0);
    case 'hazardBroken':
      return impact(event, 0.8, PAPER);
    case 'sporeLanded':
    case 'ledgeFell':
      return dust(event, 40);
    case 'ledgeCracked':
      return dust(event, 18);
    case 'heroWarped':
      return [pillar(place.avatar.body), ring(hero, GOLD, 2)];
    case 'roomSealed':
      return barrierBursts(place);
    case 'boxOpened': {
      const lid = { x: event.x, y: event.y - 24 };
      const coin: Particle = { name: 'objects/coin', ...lid, lifeMs: 760, fallPx: 80, scale: [0.7, 1.05], front: true };
      return [ring(lid, COIN, 1.3), ...spray(lid, 10, 130, coin, 0.2), ...sparkles(lid, JADE, 6, 50)];
    }
    default:
      return duelBursts(event, game, hero);
  }
}
