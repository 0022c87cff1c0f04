import type { Game } from '../../app/game.ts';
import { WEAPON } from '../../content/index.ts';
import type { GameEvent } from '../../entities/index.ts';
import { sideOf } from '../../rules/geometry.ts';
import { actorMiddle, fighterMiddle, figureOf } from '../actors/fighters.ts';
import { LUNGE } from '../actors/pose.ts';
import { strokeOf } from '../actors/strokes.ts';
import { BLOCK, DANGER, GOLD, JADE, LANTERN_LIGHT, PAPER, SPIRIT } from '../paint/colours.ts';
import { mix, progress } from '../paint/easing.ts';
import { SLAM } from '../things/barriers.ts';
import { splash } from '../things/waters.ts';
import { duelBursts } from './duelBursts.ts';
import type { Particle } from './particles.ts';
import {
  debris,
  delayed,
  dust,
  impact,
  inkSplash,
  pillar,
  ring,
  smear,
  sparkles,
  spray,
  streaks,
  wound,
} from './sprays.ts';
import { boxBurst, slam } from './thingBursts.ts';

const HARD_LANDING_SPEED = 500;
const GREAT_DAMAGE = 24;

/** The particles that an event throws up: on the stage during the bell's turn, and otherwise in the room. */
export function burstsFor(event: GameEvent, game: Game): Particle[] {
  const { place, run } = game.world;
  const [hero, feet] = [fighterMiddle(game, 'hero'), figureOf(game, 'hero')?.feet];
  if (!place || !hero || !feet) return [];
  const onHero = { rides: feet, x: 0, y: hero.y - feet.y };
  switch (event.type) {
    case 'heroJumped':
      return event.air ? [{ ...ring(event, PAPER, 0.9), scaleY: 0.3 }] : dust(event, 14);
    case 'heroLanded':
      return event.speed > HARD_LANDING_SPEED ? dust(event, 44, 1.3) : dust(event, 22);
    case 'swingLanded': {
      const stroke = strokeOf(game);
      const { x, y, grounded } = place.avatar.body;
      const thud = stroke.isHeavy && grounded ? dust({ x: x + 0.7 * event.side * event.reach, y }, 30) : [];
      return [smear(stroke, onHero, event.side, event.reach), ...thud];
    }
    case 'heroHurt':
      return [...impact(hero, 1 + 0.25 * event.quarters, DANGER), ring(hero, DANGER, 1 + 0.4 * event.quarters)];
    case 'spiritHurt':
      return run?.duel ? [] : [...impact(hero, 1.2, SPIRIT), ring(hero, SPIRIT, 1.4)];
    case 'heroParried':
      return [
        { name: 'fx/glint', ...onHero, lifeMs: 280, scale: [0.6, 1.3], turn: [0, 0.8], front: true },
        ring(hero, PAPER, 1.1),
      ];
    case 'shieldGained':
      return [{ name: 'fx/ring', ...onHero, lifeMs: 360, scale: [3, 1.25], tint: BLOCK, front: true }];
    case 'shieldBroke':
      return [ring(hero, BLOCK, 2.6), ...streaks(hero, BLOCK, 10, 90), ...debris(hero, BLOCK, 8, 80)];
    case 'heroHealed':
    case 'spiritHealed':
      return sparkles(hero, JADE, 8, 44);
    case 'heroDied':
      return [ring(hero, GOLD, 3), ...delayed(inkSplash(hero), game.content.rules.run.deathMs / 2)];
    case 'levelGained':
      return [pillar(feet), ring(hero, GOLD, 2.2), ...sparkles(hero, GOLD, 14, 80)];
    case 'heroRevived': {
      const flame: Particle = {
        name: 'fx/spark',
        ...hero,
        lifeMs: 900,
        scale: [1.1, 0.3],
        tint: LANTERN_LIGHT,
        front: true,
      };
      const fire = { ...pillar(feet), tint: LANTERN_LIGHT, scaleY: 1.5 };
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
    case 'monsterHurt': {
      if (game.content.statuses.has(event.by)) return [];
      const at = actorMiddle(game, event.id) ?? event;
      return wound(at, sideOf(hero, at), mix(0.7, 1.6, progress(event.damage, GREAT_DAMAGE)), event.by === WEAPON);
    }
    case 'monsterDied':
      return [
        ...delayed(inkSplash(actorMiddle(game, event.id) ?? event), run?.duel ? LUNGE.outMs : 0),
        ...duelBursts(event, game),
      ];
    case 'hazardBroken':
      return impact(event, 0.8, PAPER);
    case 'sporeLanded':
    case 'ledgeFell':
      return dust(event, 40);
    case 'stalkSprang':
      return spray(event, 7, 64, { name: 'fx/leaf', lifeMs: 700, fallPx: 40 });
    case 'ledgeCracked':
      return dust(event, 18);
    case 'heroSplashed':
      return splash(event);
    case 'heroWarped':
      return [pillar(feet), ring(hero, GOLD, 2)];
    case 'roomSealed':
      return delayed(place.barriers.filter(({ look }) => look === 'bars').flatMap(slam), SLAM.ms);
    case 'duelStarted':
      return event.kind === 'bell' ? [] : [{ ...ring(hero, SPIRIT, 16), lifeMs: 620, alpha: 0.3 }];
    case 'boxOpened':
      return boxBurst(event);
    default:
      return duelBursts(event, game);
  }
}
