/** A card's look in a duel, turned into what its echo shows in the room. */
import type { CardLook, Motif } from '../../content/index.ts';
import type { EventOf } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { type Aim, playMotifs } from '../duel/motifs.ts';
import type { Particle } from '../effects/particles.ts';
import { ECHO, SPIRIT } from '../paint/colours.ts';
import { mix } from '../paint/easing.ts';
import { span } from '../scenery/grid.ts';
import { around, pieceBetween } from '../spells/lines.ts';

/** Smaller, fainter and sooner gone than in a duel, since a fight goes on round it. */
const GHOST = { size: 0.72, alpha: 0.85, longestMs: 560 };
const WAVES = { pitchPx: 24, least: 3, flightMs: 110, lifeMs: 380, scale: { first: 0.7, last: 1.9 }, driftPx: 12 };
const RING = { artRadius: 128, lifeMs: 520, settleMs: 260, emblems: 6, emblemSize: 0.7 };
/** What a card that lunges sends in the hero's place. */
const STROKE: Motif = { motif: 'thrown', art: 'fx/crescent', size: 0.62, streak: ECHO };

function shrunk(motif: Motif): Motif {
  const small = { ...motif };
  if ('size' in small) small.size *= GHOST.size;
  if ('reachPx' in small) small.reachPx *= GHOST.size;
  if (small.byCaster) small.byCaster *= GHOST.size;
  if ('count' in small) small.count = Math.ceil(small.count * GHOST.size);
  if ('art' in small && small.particle?.scale) {
    const [from, to] = small.particle.scale;
    small.particle = { ...small.particle, scale: [from * GHOST.size, to * GHOST.size] };
  }
  return small;
}

/** In real time violet is only what hurts Spirit. */
export function ghostsOf(motifs: readonly Motif[], aim: Aim): Particle[] {
  return playMotifs(motifs.map(shrunk), aim).map((particle) => ({
    ...particle,
    lifeMs: Math.min(particle.lifeMs, GHOST.longestMs),
    alpha: GHOST.alpha * (particle.alpha ?? 1),
    tint: particle.tint === SPIRIT ? ECHO : particle.tint,
    front: false,
  }));
}

/** What it shows at a monster that it reaches. */
export function blowOf({ blow, atFoes }: CardLook): readonly Motif[] {
  return blow ?? atFoes ?? [];
}

export function boltOf(look: CardLook): readonly Motif[] {
  return look.lunges ? [STROKE, ...blowOf(look)] : blowOf(look);
}

/** Arcs of sound that widen toward the monster: the mark of every bolt of the echo's, and of no active. */
export function soundWaves({ from, to }: Pick<EventOf<'echoBolt'>, 'from' | 'to'>): Particle[] {
  const { turn, length } = pieceBetween(from, to);
  const count = Math.max(WAVES.least, Math.round(length / WAVES.pitchPx));
  return span(1, count + 1).map((nth) => {
    const along = nth / count;
    const size = mix(WAVES.scale.first, WAVES.scale.last, along);
    return {
      name: 'fx/echo_wave',
      ...around(from, length * along - WAVES.driftPx, turn),
      flight: around({ x: 0, y: 0 }, WAVES.driftPx, turn),
      delayMs: WAVES.flightMs * (along - 1 / count),
      lifeMs: WAVES.lifeMs,
      scale: [0.8 * size, size],
      turn: [turn, turn],
    };
  });
}

/** It goes out as far as it hurts, and carries the first drawing of the card's look on its rim. */
export function soundRing({ x, y }: Point, radius: number, look: CardLook): Particle[] {
  const { lifeMs, settleMs, artRadius, emblems } = RING;
  const wave = { name: 'fx/echo_ring', x, y, lifeMs, scale: [0.2, radius / artRadius], turn: [0, 0.25] } as const;
  const emblem = boltOf(look).find((motif) => 'art' in motif);
  if (!emblem) return [wave];
  const size = RING.emblemSize * Math.min(1, 'size' in emblem ? emblem.size : 1);
  const carried = span(0, emblems).map((nth): Particle => {
    const flight = around({ x: 0, y: 0 }, 0.85 * radius, (2 * Math.PI * nth) / emblems);
    const { art: name, particle } = emblem;
    const facing = flight.x < 0 ? -1 : 1;
    return {
      name,
      x,
      y,
      flight,
      facing,
      lifeMs,
      settleMs,
      scale: [0.3 * size, size],
      tint: particle?.tint,
      alpha: 0.7,
    };
  });
  return [wave, ...carried];
}
