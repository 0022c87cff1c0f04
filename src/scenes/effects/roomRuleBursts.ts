import type { GameEvent } from '../../entities/index.ts';
import { COIN, GOLD, JADE, MUTED, PAPER } from '../paint/colours.ts';
import type { Particle } from './particles.ts';
import { debris, dust, inkSplash, ring, sparkles, spray } from './sprays.ts';

/** For a room's rule, a secret and the odd boxes. */
export function roomRuleBursts(event: GameEvent): Particle[] {
  switch (event.type) {
    case 'roomRuleAdvanced':
      return [ring(event, GOLD, 1.4), ...sparkles(event, GOLD, 6, 44)];
    case 'roomRuleKept': {
      const { x, y } = event;
      const icon: Particle = { name: `icons/rule_${event.rule}`, x, y: y - 40, lifeMs: 1100, scale: [1.6, 2.6] };
      return [ring(event, JADE, 2.6), ...sparkles(event, JADE, 12, 90), { ...icon, flight: { x: 0, y: -40 } }];
    }
    case 'roomRuleBroken':
      return [ring(event, MUTED, 1.6), ...dust(event, 40, 1.4)];
    case 'secretFound': {
      const moth: Particle = { name: 'fx/moth', x: event.x, y: event.y, lifeMs: 1200, scale: [1.4, 0.8] };
      return [ring(event, JADE, 2.4), ...debris(event, MUTED, 8, 80), ...spray(event, 12, 150, moth, 0.4)];
    }
    case 'mimicWoke':
      return [...inkSplash(event), ...dust(event, 50, 1.4)];
    case 'wagerSettled': {
      const lid = { x: event.x, y: event.y - 24 };
      const coin: Particle = { name: 'objects/coin', ...lid, lifeMs: 900, fallPx: 80, scale: [0.7, 1.05] };
      return event.won
        ? [ring(lid, COIN, 2.2), ...spray(lid, 18, 150, coin, 0.3)]
        : [ring(lid, PAPER, 1), ...dust(lid, 30)];
    }
    default:
      return [];
  }
}
