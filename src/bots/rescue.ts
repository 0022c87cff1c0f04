/** What a thinking player does in real time when the hearts run low. */
import { type Content, needsDuel } from '../content/index.ts';
import type { Command } from '../entities/index.ts';
import type { Point } from '../rules/geometry.ts';
import type { View } from './view.ts';

/** With no more than this share of its hearts, at least this share of its Spirit, and so many monsters in sight. */
const RINGS_AT = { hearts: 0.5, spirit: 0.7, monsters: 2 };
const DRINKS_AT_QUARTERS = 2;

export function cureAtHand({ potions }: Content, { quarters, maxQuarters, build }: View): Command[] {
  if (quarters > DRINKS_AT_QUARTERS || quarters === maxQuarters) return [];
  const index = build.potions.findIndex((id) => {
    const { effects } = potions.get(id);
    return effects.some(({ kind }) => kind === 'quarters') && !effects.some(needsDuel);
  });
  return index < 0 ? [] : [{ type: 'drinkPotion', index }];
}

export class BellRinger {
  /** The last bell that it saw, which may be off screen by now. */
  private bell: (Point & { room?: number; used?: boolean }) | undefined;
  /** Once it has set out for the bell, monsters that drop out of sight do not turn it back. */
  private isOnItsWay = false;

  /** Where the bell of this fight stands, if it is time to trade Spirit for hearts. */
  bellToRing(view: View): Point | undefined {
    const { roomId, quarters, maxQuarters, monsters, isSealedIn } = view;
    const inSight = view.fixtures.find(({ kind, room }) => kind === 'bell' && room === roomId);
    if (inSight) this.bell = { ...inSight };
    const canRing = isSealedIn && this.bell?.room === roomId && !this.bell.used;
    const isNeedy = canRing && quarters <= maxQuarters * RINGS_AT.hearts && view.spiritShare() >= RINGS_AT.spirit;
    const isIdleThere = view.usable?.kind === 'bell' && !view.usable.ready;
    this.isOnItsWay = isNeedy && !isIdleThere && (this.isOnItsWay || monsters.length >= RINGS_AT.monsters);
    return this.isOnItsWay ? this.bell : undefined;
  }
}
