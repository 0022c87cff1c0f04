/** A person's eyes and thumbs are a little behind the game. */
import type { Steering } from '../entities/index.ts';
import { chance, type Rng } from '../rules/rng.ts';
import { ticks } from '../rules/units.ts';
import type { Profile } from './profiles.ts';
import type { View } from './view.ts';

/** Remembers where things were one reaction time ago. */
export class LateSight {
  private readonly past: View[] = [];

  constructor(private readonly profile: Profile) {}

  /** To be called every tick of real time. */
  note(view: View): void {
    const { seesAllLate, reactionMs } = this.profile;
    if (!seesAllLate) return;
    // While time stands still there is leisure to catch up.
    if (this.past.at(-1)?.tick !== view.tick - 1) this.past.length = 0;
    if (this.past.push(view) > ticks(reactionMs) + 1) this.past.shift();
  }

  /** It always knows where its own hero is. */
  of(view: View): View {
    const [then] = this.past;
    return then ? { ...view, monsters: then.monsters, pickups: then.pickups, arrows: then.arrows } : view;
  }
}

export class LateJumps {
  private ticksLeft = 0;

  constructor(
    private readonly profile: Profile,
    private readonly rng: Rng,
  ) {}

  /** What is really pressed, when this steering is meant. */
  pressed(meant: Steering): Steering {
    const { lateJumps } = this.profile;
    if (this.ticksLeft > 0) {
      const isNow = --this.ticksLeft === 0;
      return { ...meant, jumpPressed: isNow, jumpHeld: isNow && meant.jumpHeld };
    }
    if (!lateJumps || !meant.jumpPressed || !chance(this.rng, lateJumps.share)) return meant;
    this.ticksLeft = ticks(lateJumps.ms);
    return { ...meant, jumpPressed: false, jumpHeld: false };
  }
}
