import type { Content } from '../content/index.ts';
import { ticks } from '../rules/units.ts';
import type { Profile } from './profiles.ts';
import { guardsEcho, stakeIn } from './pursuit.ts';
import type { View } from './view.ts';

/**
 * It waits for this share of the monsters in sight to be in reach, but not for ever, and keeps the bell for the next
 * pack rather than ring it at so few.
 */
const THICK = { share: 0.6, waitsMs: 4000, least: 3 };
/** The share of Spirit that it wants in hand: less when its hearts are low, and more with a boss's duel to come. */
const SPIRIT = { usual: 0.5, lowHearts: 0.3, boss: 0.85 };
const LOW_HEARTS = 0.35;

/** Chooses the moment to ring a full bell. */
export class Ringer {
  private waitingSince: number | null = null;
  private pressAt: number | null = null;

  constructor(
    private readonly content: Content,
    private readonly profile: Profile,
  ) {}

  /** A press comes one reaction time after what prompted it. */
  consider(view: View): void {
    const { rings, reactionMs } = this.profile;
    if (!view.isBellFull) this.waitingSince = null;
    if (!view.isBellFull || rings === 'never' || this.pressAt !== null) return;
    const inReach = view.kindsInReach();
    const isTime = rings === 'whenFull' ? inReach.length > 0 : this.isWorthIt(view, inReach);
    if (isTime) this.pressAt = view.tick + ticks(reactionMs);
  }

  presses(view: View): boolean {
    if (this.pressAt === null || view.tick < this.pressAt) return false;
    this.pressAt = null;
    return view.kindsInReach().length > 0;
  }

  private isWorthIt(view: View, inReach: readonly string[]): boolean {
    const { tick, monsters, quarters, maxQuarters } = view;
    if (inReach.some((kind) => this.content.bosses.has(kind))) {
      const isAsked = stakeIn(view, 'rings').lacks > 0 || stakeIn(view, 'echoCards').lacks > 0;
      return !guardsEcho(view) && view.spiritShare() >= (isAsked ? SPIRIT.usual : SPIRIT.boss);
    }
    if (monsters.length < THICK.least) this.waitingSince = null;
    if (inReach.length < THICK.least) return false;
    if (view.spiritShare() < (quarters <= maxQuarters * LOW_HEARTS ? SPIRIT.lowHearts : SPIRIT.usual)) return false;
    this.waitingSince ??= tick;
    return inReach.length >= monsters.length * THICK.share || tick - this.waitingSince >= ticks(THICK.waitsMs);
  }
}
