import type { Content } from '../../../content/index.ts';
import { countsDamage } from '../../realtime/combat/index.ts';

/** What a duel's damage is multiplied by in real time, in the act of that number. */
export function actScale({ rules: { echo } }: Content, act: number): number {
  return echo.scaleByAct[act - 1] ?? echo.scaleByAct.at(-1) ?? 1;
}

export function isScaled({ statuses }: Content, status: string): boolean {
  const { fight } = statuses.get(status);
  return fight !== undefined && countsDamage(fight);
}

/** How many stacks in real time one stack in a duel is. Those that are damage grow with the act, as damage does. */
export function stackScale(content: Content, act: number, status: string): number {
  return isScaled(content, status) ? actScale(content, act) : 1;
}

export function mostStacks(content: Content, act: number, status: string): number {
  return Math.round((content.statuses.get(status).fight?.mostStacks ?? 0) * stackScale(content, act, status));
}

/** A whole number, and never nothing. */
export function rounded(amount: number): number {
  return Math.max(1, Math.round(amount));
}

export function inHundredths(amount: number): number {
  return Math.round(amount * 100) / 100;
}
