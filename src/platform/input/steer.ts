import { type Bindings, isBound } from './bindings.ts';
import type { Action } from './funnel.ts';

const ACTIONS = ['jump', 'drop', 'interact'] as const;

/** −1 or 1 for what runs left or right; otherwise 0. */
export function directionOf(bindings: Bindings, code: string): number {
  return Number(isBound(bindings, 'right', code)) - Number(isBound(bindings, 'left', code));
}

export function actionsOf(bindings: Bindings, code: string): Action[] {
  return ACTIONS.filter((action) => isBound(bindings, action, code));
}
