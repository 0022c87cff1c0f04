import type { Game } from '../../app/game.ts';
import { type Actor, bellDuelOf, type GameEvent } from '../../entities/index.ts';
import { lookOf } from '../duel/flourishes.ts';
import { actorOf, figureOf } from './fighters.ts';
import { LUNGE } from './pose.ts';

type ActorEvent =
  'hit' | 'flashed' | 'woke' | 'joined' | 'landed' | 'flipped' | 'lunged' | 'braced' | 'died' | 'revived' | 'broken';

/** Longer than any animation that starts from one. */
const FORGET_MS = 10_000;
/** One that is struck without pause would otherwise stay white, and only the hero may be. */
const FLASHES_APART_MS = 240;

/** The events that need only be marked: on the monster that they name, or else on the hero. */
const MARKED: Partial<Record<GameEvent['type'], ActorEvent>> = {
  shieldBroke: 'braced',
  heroLanded: 'landed',
  heroDied: 'died',
  heroRevived: 'revived',
  monsterBlocked: 'braced',
  enemyJoined: 'joined',
  bossBroken: 'broken',
};

/** When things last happened to each actor: the moments that the world itself does not keep. */
export class ActorTimeline {
  private readonly times = new Map<ActorEvent, Map<Actor, number>>();
  private readonly lunges = new Map<Actor, number>();
  private stoodMs = 0;
  private followedAt: number | null = null;

  hear(event: GameEvent, game: Game): void {
    const mark = (actor: Actor, happened: ActorEvent, delayMs = 0): void =>
      this.mark(actor, happened, event.t + delayMs);
    const lunge = (actor: Actor, at: Actor): void => {
      const [from, to] = [figureOf(game, actor), figureOf(game, at)];
      mark(actor, 'lunged');
      this.lunges.set(
        actor,
        from && to ? Math.max(0, Math.abs(to.feet.x - from.feet.x) / from.scale - LUNGE.shortByPx) : 0,
      );
    };
    const marked = MARKED[event.type];
    if (marked) mark(actorOf(event), marked);
    switch (event.type) {
      case 'duelStarted':
        this.lunges.clear();
        break;
      case 'heroHurt':
      case 'spiritHurt':
        if (!game.world.run?.duel) mark('hero', 'hit');
        break;
      case 'heroJumped':
        if (event.air) mark('hero', 'flipped');
        break;
      case 'monsterHurt':
        // A pack that burns would never stop reeling.
        if (!game.content.statuses.has(event.by)) mark(event.id, 'hit');
        break;
      case 'monsterDied':
        mark(event.id, 'died', game.world.run?.duel ? LUNGE.outMs : 0);
        break;
      case 'enemyBanished':
        if (bellDuelOf(game.world)) mark(event.id, 'died', LUNGE.outMs);
        break;
      case 'cardPlayed':
        if (lookOf(game, event.card).lunges) lunge('hero', event.target);
        else mark('hero', 'braced');
        break;
      case 'enemyActed':
        if (event.intent === 'Attack') lunge(event.id, 'hero');
        else mark(event.id, 'braced');
        break;
      case 'duelHit':
        mark(event.target, event.damage > 0 ? 'hit' : 'braced', LUNGE.outMs);
        break;
    }
  }

  mark(actor: Actor, happened: ActorEvent, at: number): void {
    const times = this.times.get(happened) ?? new Map<Actor, number>();
    for (const [other, then] of times) if (at - then > FORGET_MS) times.delete(other);
    this.times.set(happened, times.set(actor, at));
    if (happened === 'hit' && this.since(actor, 'flashed', at) > FLASHES_APART_MS) this.mark(actor, 'flashed', at);
  }

  /** Once a frame. */
  follow(now: number, isTimeStanding: boolean): void {
    if (isTimeStanding) this.stoodMs += now - (this.followedAt ?? now);
    this.followedAt = now;
  }

  /** The time that strides and idling go by. It stands while the bell holds the room, and goes on from there. */
  roomMs(now: number): number {
    return now - this.stoodMs;
  }

  /** How far an actor's latest lunge goes. */
  lungePx(actor: Actor): number {
    return this.lunges.get(actor) ?? 0;
  }

  /** Negative if it is yet to come, and infinite if it never has. */
  since(actor: Actor, happened: ActorEvent, now: number): number {
    return now - (this.times.get(happened)?.get(actor) ?? Number.NEGATIVE_INFINITY);
  }
}
