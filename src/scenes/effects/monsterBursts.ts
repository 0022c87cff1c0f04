import type { Game } from '../../app/game.ts';
import type { EventOf, GameEvent } from '../../entities/index.ts';
import { actorMiddle } from '../actors/fighters.ts';
import { attackViewOf } from '../attacks/table.ts';
import { BLOCK, JADE, LANTERN_LIGHT, PAPER, SPIRIT } from '../paint/colours.ts';
import { noise } from '../paint/easing.ts';
import { span } from '../scenery/grid.ts';
import type { Particle } from './particles.ts';
import { delayed, dust, impact, inkSplash, ring, sparkles, spray } from './sprays.ts';

const RUMBLE_EVERY_MS = 260;

function strikeBursts(event: EventOf<'monsterStruck'>, { content }: Game): Particle[] {
  const def = content.attacks.get(event.attack);
  const feet = { x: event.x, y: event.y + content.monsters.get(event.monster).height / 2 };
  return attackViewOf(def).particles?.({ x: event.x, y: event.y }, feet, def) ?? [];
}

/** What shields, healing, walls and bosses throw up. */
export function monsterBursts(event: GameEvent, game: Game): Particle[] {
  switch (event.type) {
    case 'monsterStruck':
      return strikeBursts(event, game);
    case 'monsterBlocked': {
      const monster = game.world.place?.monsters.find(({ id }) => id === event.id);
      const at = { x: event.x + (monster ? monster.facing * monster.size.w * 0.7 : 0), y: event.y };
      return [ring(at, BLOCK, 0.9), { name: 'icons/block', ...at, lifeMs: 320, scale: [0.6, 1.1], front: true }];
    }
    case 'monsterHealed':
      return [
        ...spray(event, 4, 60, { name: 'fx/heal', lifeMs: 800, scale: [1, 1.5], front: true }, 0.3),
        ring(event, JADE, 1.3),
      ];
    case 'monsterStunned':
      return [...dust(event, 44), ...impact(actorMiddle(game, event.id) ?? event, 1.5, PAPER)];
    case 'bossAppeared': {
      const feet = game.world.place?.monsters.find(({ id }) => id === event.id)?.body;
      const rumbles = span(0, Math.floor(game.content.rules.monsters.bossEntranceMs / RUMBLE_EVERY_MS));
      return feet ? rumbles.flatMap((nth) => delayed(dust(feet, 70 + 70 * noise(nth)), nth * RUMBLE_EVERY_MS)) : [];
    }
    case 'bossEnraged':
      return [
        ring(event, LANTERN_LIGHT, 5),
        ...delayed([ring(event, LANTERN_LIGHT, 8)], 140),
        ...sparkles(event, LANTERN_LIGHT, 20, 170),
      ];
    case 'bossBroken':
      return [ring(event, SPIRIT, 4), ...inkSplash(event), ...sparkles(event, SPIRIT, 24, 190)];
    default:
      return [];
  }
}
