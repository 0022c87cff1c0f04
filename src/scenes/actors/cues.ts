import type { Game } from '../../app/game.ts';
import type { Actor, GameEvent } from '../../entities/index.ts';
import { faceOf } from '../../systems/queries.ts';
import { LUNGE } from './pose.ts';

type Cue = 'hit' | 'landed' | 'flipped' | 'lunged' | 'braced' | 'died';

/** Longer than any animation that starts from a cue. */
const FORGET_MS = 10_000;

/** When things last happened to each actor: the moments that the world itself does not keep. */
export class Cues {
  private readonly times = new Map<string, number>();

  hear(event: GameEvent, game: Game): void {
    const mark = (actor: Actor, cue: Cue, delayMs = 0): void => {
      for (const [key, at] of this.times) if (event.t - at > FORGET_MS) this.times.delete(key);
      this.times.set(`${actor} ${cue}`, event.t + delayMs);
    };
    switch (event.type) {
      case 'heroHurt':
      case 'spiritHurt':
        if (!game.world.run?.duel) mark('hero', 'hit');
        break;
      case 'heroLanded':
        mark('hero', 'landed');
        break;
      case 'heroJumped':
        if (event.air) mark('hero', 'flipped');
        break;
      case 'heroDied':
        mark('hero', 'died');
        break;
      case 'monsterHurt':
        mark(event.id, 'hit');
        break;
      case 'monsterDied':
        mark(event.id, 'died', game.world.run?.duel ? LUNGE.outMs : 0);
        break;
      case 'cardPlayed':
        mark('hero', faceOf(game, { id: event.card, level: 1 }).type === 'Attack' ? 'lunged' : 'braced');
        break;
      case 'enemyActed':
        mark(event.id, event.intent === 'Attack' ? 'lunged' : 'braced');
        break;
      case 'duelHit':
        mark(event.target, event.damage > 0 ? 'hit' : 'braced', LUNGE.outMs);
        break;
    }
  }

  /** Negative if it is yet to come, and infinite if it never has. */
  since(actor: Actor, cue: Cue, now: number): number {
    return now - (this.times.get(`${actor} ${cue}`) ?? Number.NEGATIVE_INFINITY);
  }
}
