import type { Seen } from '../systems/queries/index.ts';
import { compareWithoutEcho, type EchoInfluence } from './duel/plan.ts';
import { observe } from './observe.ts';

/** What weighing the echo changes in the best play of this turn. null but on the hero's turn at the bell. */
export function echoInfluenceOn(seen: Seen): EchoInfluence | null {
  const view = observe(seen);
  const duel = view?.duel?.();
  return view && duel?.duel.kind === 'bell' ? compareWithoutEcho(seen.content, duel, view.resources()) : null;
}
