import type { Game } from '../../app/game.ts';
import { type EventOf, type GameEvent, type Monster, middleOf } from '../../entities/index.ts';
import { boxOnFeet, centreOf, type Point, union } from '../../rules/geometry.ts';
import type { Particle } from '../effects/particles.ts';
import { delayed, ring, sparkles, spray, streaks } from '../effects/sprays.ts';
import { GOLD, PAPER } from '../paint/colours.ts';
import { noise } from '../paint/easing.ts';

/** The radius at which `fx/ink_wave` is baked, and how far past the banished it runs. */
const WAVE = { artPx: 110, beyondPx: 150, ms: 620 };
/** A monster of this height bursts at the drawing's own size. */
const BURST_FITS_PX = 40;

function dodged(rides: Point, chest: Point, counts: boolean): Particle[] {
  const onHero = { rides, x: 0, y: chest.y - rides.y };
  const glint: Particle = { name: 'fx/dodge', ...onHero, lifeMs: 300, scale: [0.6, 1.35], turn: [-0.3, 0.2] };
  if (!counts) return [{ ...glint, scale: [0.4, 0.8], alpha: 0.5 }];
  return [{ name: 'fx/glow', ...onHero, lifeMs: 260, scale: [0.6, 1.1], tint: GOLD }, glint];
}

/** Ink needs light behind it to be seen. */
function burst({ id, body, size }: Monster): Particle[] {
  const at = middleOf(body, size);
  const large = Math.max(1, size.h / BURST_FITS_PX);
  const turn = 2 * Math.PI * noise(id);
  const blot = { name: 'fx/ink_burst', ...at, lifeMs: 560, settleMs: 200, delayMs: 30, front: true };
  const soul = { ...at, flight: { x: 0, y: -70 - 60 * noise(id, 1) }, lifeMs: 1000, delayMs: 200, front: true };
  return [
    { name: 'fx/glow', ...at, lifeMs: 620, scale: [1.1 * large, 1.5 * large], tint: GOLD },
    { ...blot, scale: [0.3 * large, large], turn: [turn, turn + 0.2] },
    ...spray(at, 6, 95 * large, { name: 'fx/ink_burst', lifeMs: 640, scale: [0.22, 0.06], fallPx: 40, front: true }),
    ...streaks(at, PAPER, 4, 90 * large),
    { name: 'fx/flame', ...soul, scale: [0.75, 0.3], tint: GOLD },
  ];
}

function answered({ groups }: EventOf<'bellAnswered'>, monsters: readonly Monster[]): Particle[] {
  const membersOf = (chosen: typeof groups): Monster[] =>
    monsters.filter(({ id }) => chosen.some(({ standsFor }) => standsFor.includes(id)));
  const touched = membersOf(groups.filter(({ share }) => share > 0));
  const dead = touched.filter(({ health }) => health <= 0);
  const wounds = touched.flatMap(({ health, body, size }) => (health > 0 ? ring(middleOf(body, size), GOLD, 1.4) : []));
  if (dead.length === 0) return wounds;
  const bounds = dead.map(({ body, size }) => boxOnFeet(body, size)).reduce(union);
  const middle = centreOf(bounds);
  const wide = (Math.hypot(bounds.w, bounds.h) / 2 + WAVE.beyondPx) / WAVE.artPx;
  return [
    { name: 'fx/glow', ...middle, lifeMs: 700, scale: [2.4 * wide, 3 * wide], tint: GOLD, alpha: 0.6 },
    { name: 'fx/ink_wave', ...middle, lifeMs: WAVE.ms, scale: [0.25 * wide, wide], turn: [0, 0.35] },
    ...wounds,
    ...dead.flatMap(burst),
  ];
}

/** What a dodge, the bell's filling and the end of its turn throw up in the room. */
export function bellBursts(event: GameEvent, { world: { place }, content }: Game): Particle[] {
  if (!place) return [];
  const { body } = place.avatar;
  switch (event.type) {
    case 'attackDodged':
      return dodged(body, middleOf(body, content.rules.movement.bodyPx), event.counts);
    case 'bellFilled':
      return [...[0, 120].flatMap((ms) => delayed([ring(event, GOLD, 3.4)], ms)), ...sparkles(event, GOLD, 10, 90)];
    case 'bellAnswered':
      return answered(event, place.monsters);
    case 'timeResumed':
      return [{ ...ring(middleOf(body, content.rules.movement.bodyPx), GOLD, 3), alpha: 0.5 }];
    default:
      return [];
  }
}
