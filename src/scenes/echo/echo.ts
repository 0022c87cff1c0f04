import type { Game } from '../../app/game.ts';
import type { Motif } from '../../content/index.ts';
import type { EventOf, GameEvent, Place } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { lookOf } from '../duel/flourishes.ts';
import { type Particle, Particles } from '../effects/particles.ts';
import { delayed } from '../effects/sprays.ts';
import { BLOCK, ECHO } from '../paint/colours.ts';
import { afterglow, easeOut, overshoot, progress } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { pieceBetween } from '../spells/lines.ts';
import { paintEchoCard } from './card.ts';
import { FamiliarGhosts } from './familiars.ts';
import { blowOf, boltOf, ghostsOf, soundRing, soundWaves } from './ghosts.ts';

/** Of all that one card reaches without a bolt, only so many show its motif. */
const MOST_BLOWS = 3;
/** The card that is playing rises over the hero's shoulder. */
const CARD = { behindPx: 44, abovePx: 80, risePx: 10, scale: 0.66, popMs: 160, lifeMs: 700, fadeMs: 220, lean: 0.16 };
const SIGN = { lifeMs: 520, settleMs: 220, scale: [0.3, 0.62], alpha: 0.9 } as const;

/** One playing of a card, and what it has shown so far. */
interface Playing {
  card: string;
  t: number;
  reached: Set<number>;
  rings: number;
}

function onHero({ avatar }: Place, { content }: Game): Pick<Particle, 'x' | 'y' | 'rides'> {
  return { rides: avatar.body, x: 0, y: -content.rules.movement.bodyPx.h / 2 };
}

/** Motifs that are the hero's own go along with the hero. */
function castOn(game: Game, place: Place, motifs: readonly Motif[]): Particle[] {
  const { rides, y } = onHero(place, game);
  const aim = { caster: { x: 0, y }, target: { x: place.avatar.facing, y }, floor: 0, nth: 0 };
  return ghostsOf(motifs, aim).map((particle) => ({ ...particle, rides }));
}

function sendTo(
  { monsters }: Place,
  motifs: readonly Motif[],
  from: Point,
  to: Point,
  id: number,
  nth = 0,
): Particle[] {
  const floor = monsters.find((monster) => monster.id === id)?.body.y ?? to.y;
  return ghostsOf(motifs, { caster: from, target: { x: to.x, y: to.y }, floor, nth });
}

/** What the echo does in the room. All of it is painted under the threats. */
export class EchoView {
  private readonly particles = new Particles();
  private readonly familiars = new FamiliarGhosts();
  private playing: Playing | null = null;
  private raised: { card: string; t: number; side: number } | null = null;

  hear(event: GameEvent, game: Game): void {
    const { place } = game.world;
    if (place) this.particles.add(event.t, this.particlesFor(event, game, place));
  }

  paint(whole: Picture, { avatar }: Place): void {
    const { game, now, comfort } = whole;
    const picture = { ...whole, pen: whole.pen.faded(1 - game.viewport.duelShare) };
    this.particles.paint(picture, 'behind');
    this.familiars.paint(picture);
    if (!this.raised) return;
    const { card, t, side } = this.raised;
    const age = now - t;
    const shown = afterglow(age, CARD.lifeMs) * (CARD.lifeMs / CARD.fadeMs);
    if (shown === 0) return;
    const { x, y } = game.drawnAt(avatar.body);
    const [popped, risen] = comfort.reducedMotion ? [1, 1] : [progress(age, CARD.popMs), progress(age, CARD.lifeMs)];
    const at = { x: x + side * CARD.behindPx, y: y - CARD.abovePx - CARD.risePx * easeOut(risen) };
    const look = { scale: CARD.scale * overshoot(popped), turn: side * CARD.lean };
    paintEchoCard(picture.pen.faded(Math.min(1, shown)), card, at, look);
  }

  private particlesFor(event: GameEvent, game: Game, place: Place): Particle[] {
    const { volleyGapMs } = game.content.rules.echo;
    switch (event.type) {
      case 'echoPlayed': {
        const { card, t, as } = event;
        this.playing = { card, t, reached: new Set(), rings: 0 };
        if (as !== 'power') this.raised = { card, t, side: -place.avatar.facing };
        this.familiars.raise(game, card, t, place.avatar.body, place.avatar.facing);
        const { cast, entrance } = lookOf(game, card);
        return castOn(game, place, cast ?? (as === 'power' ? undefined : entrance) ?? []);
      }
      case 'echoBolt': {
        const { card, id, from, to, hit, leaps } = event;
        this.playing?.reached.add(id);
        this.familiars.aim(game, card, event.t, place.monsters.find((monster) => monster.id === id)?.body ?? to);
        const ghosts = sendTo(place, boltOf(lookOf(game, card)), from, to, id, hit);
        return delayed([...soundWaves(event), ...ghosts], (hit + Number(leaps)) * volleyGapMs);
      }
      case 'echoRing': {
        const before = this.playing ? this.playing.rings++ : 0;
        return delayed(soundRing(event, event.radius, lookOf(game, event.card)), before * volleyGapMs);
      }
      case 'monsterHurt':
        return game.content.statuses.has(event.by)
          ? counterBlow(event, game, place)
          : this.reach(game, place, event, event.by, event.id);
      case 'echoStatus':
        return event.target === 'hero' ? [] : this.reach(game, place, event, event.card, event.target);
      case 'echoBlock':
        return [
          { name: 'fx/ring', ...onHero(place, game), lifeMs: 420, scale: [1.9, 1], tint: BLOCK, alpha: 0.7 },
          sign('icons/block', place, game),
        ];
      case 'hitLeapt':
        return [leapStreak(event, game)];
      case 'echoRolled':
        return [sign('icons/d20', place, game)];
      case 'echoBell':
        return [sign('icons/bell', place, game)];
      case 'echoHaste':
        return [{ name: 'fx/whirl', ...onHero(place, game), lifeMs: 420, scale: [0.8, 1.4], turn: [0, 5], tint: ECHO }];
      default:
        return [];
    }
  }

  /** A monster that the card has reached by a ring, or from afar: nothing is thrown at it. */
  private reach(game: Game, place: Place, at: Point & { t: number }, card: string, id: number): Particle[] {
    const { playing } = this;
    if (playing?.card !== card || playing.t !== at.t) return [];
    if (playing.reached.has(id) || playing.reached.size >= MOST_BLOWS) return [];
    playing.reached.add(id);
    const motifs = blowOf(lookOf(game, card)).filter(({ motif }) => motif !== 'thrown');
    return sendTo(place, motifs, place.avatar.body, at, id);
  }
}

/** It rises in front of the hero. */
function sign(name: string, place: Place, game: Game): Particle {
  return { name, ...onHero(place, game), flight: { x: 26 * place.avatar.facing, y: -40 }, ...SIGN };
}

/** A status of the hero's that wounds an attacker. One on a monster is seen all the time, and needs no more. */
function counterBlow(hurt: EventOf<'monsterHurt'>, { content }: Game, place: Place): Particle[] {
  const blow = content.statuses.get(hurt.by).fight?.on === 'hero' && content.statusLooks.find(hurt.by)?.blow;
  return blow ? sendTo(place, blow, place.avatar.body, hurt, hurt.id) : [];
}

/** The drawing trails behind its origin. */
const STREAK_ART_PX = 28;

function leapStreak({ status, from, to }: EventOf<'hitLeapt'>, { content }: Game): Particle {
  const { length, turn } = pieceBetween(from, to);
  const long = Math.max(1, length / STREAK_ART_PX);
  const tint = content.statusLooks.find(status)?.leaps ?? ECHO;
  return {
    name: 'fx/streak',
    ...to,
    turn: [turn, turn],
    scale: [long, long],
    scaleY: 1.4 / long,
    tint,
    lifeMs: 220,
    front: true,
  };
}
