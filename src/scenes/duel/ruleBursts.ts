/** What enemies' rules and binding look like in a duel. */
import type { Game } from '../../app/game.ts';
import { enemyDefOf } from '../../content/index.ts';
import type { GameEvent } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { fighterMiddle } from '../actors/fighters.ts';
import { LUNGE } from '../actors/pose.ts';
import type { Particle } from '../effects/particles.ts';
import { debris, delayed, ring, sparkles } from '../effects/sprays.ts';
import { BLOCK, GOLD, JADE, SPIRIT } from '../paint/colours.ts';
import { span } from '../scenery/grid.ts';
import { around } from '../spells/lines.ts';

const BINDING = { strips: 8, fromPx: 74, closeMs: 420, flightMs: 520 };
const STARS_ABOVE_PX = 26;

/** The icon of that enemy's rule, also of one that has just fallen. */
function emblem({ content, world }: Game, id: number, at: Point): Particle[] {
  const monster = world.run?.duel?.enemies.find((enemy) => enemy.id === id)?.monster;
  const icon = monster && enemyDefOf(content, monster).rule?.icon;
  return icon ? [{ name: `icons/${icon}`, ...at, lifeMs: 620, scale: [0.5, 1.4], front: true }] : [];
}

function flying(name: string, from: Point, to: Point, scale: number): Particle {
  const flight = { x: to.x - from.x, y: to.y - from.y };
  return { name, ...from, flight, lifeMs: BINDING.flightMs, scale: [scale, 0.6 * scale], front: true };
}

/** Paper strips close on it from all round, and its flame goes to the hero's lantern. */
function binding(at: Point, hero: Point): Particle[] {
  const { strips, fromPx, closeMs } = BINDING;
  const closing = span(0, strips).map((nth): Particle => {
    const turn = (2 * Math.PI * nth) / strips;
    return { ...flying('fx/talisman', around(at, fromPx, turn), at, 1), lifeMs: closeMs, turn: [turn, turn + 1] };
  });
  const seal: Particle = { name: 'icons/binding', ...at, lifeMs: 700, settleMs: 200, scale: [2.6, 1.4], front: true };
  return [
    ...closing,
    { ...ring(at, JADE, 1), scale: [3.4, 0.4], lifeMs: closeMs },
    ...delayed([seal, ...sparkles(at, JADE, 12, 70)], closeMs / 2),
    ...delayed([{ ...flying('fx/flame', at, hero, 1.4), tint: JADE }], closeMs),
  ];
}

/** `at` is the middle of the fighter that the event happens to. */
export function ruleBursts(event: GameEvent, game: Game, at: Point): Particle[] {
  const hero = fighterMiddle(game, 'hero');
  if (!hero) return [];
  switch (event.type) {
    case 'ruleFired':
      return [...emblem(game, event.id, at), ...[0, 130].flatMap((ms) => delayed([ring(at, SPIRIT, 3)], ms))];
    case 'traitHeld':
      return delayed([...emblem(game, event.id, at), ring(at, BLOCK, 1.4)], LUNGE.outMs);
    case 'enemyHealed':
      return [ring(at, JADE, 1.6), ...sparkles(at, JADE, 8, 50)];
    case 'enemyStunned':
    case 'actionLost': {
      const over = { x: at.x, y: at.y - STARS_ABOVE_PX };
      return [
        { name: 'icons/stunned', ...over, lifeMs: 640, scale: [0.6, 1.3], front: true },
        ...sparkles(over, GOLD, 6, 34),
      ];
    }
    case 'fighterStripped':
      return debris(at, event.what === 'block' ? BLOCK : GOLD, 8, 56);
    case 'cardMoved': {
      const [from, to] = event.how === 'stolen' ? [hero, at] : [at, hero];
      return [flying(event.how === 'planted' ? 'icons/card_back' : `miniatures/${event.card}`, from, to, 0.9)];
    }
    case 'monsterBound':
      return binding(at, hero);
    default:
      return [];
  }
}
