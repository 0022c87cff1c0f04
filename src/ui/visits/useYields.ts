import { useMemo } from 'preact/hooks';
import type { Effect } from '../../content/index.ts';
import { heroOf, type Seen, type Yield, yieldsOf } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';

/** All that can cap an effect, as one value to compare. */
function holdingsOf(seen: Seen): string {
  const { spirit, maxHp, equipment } = heroOf(seen);
  const { quarters, maxQuarters, shields, build } = seen.world.run ?? {};
  return JSON.stringify([spirit, maxHp, equipment, quarters, maxQuarters, shields, build, seen.world.home.assists]);
}

/** What those effects would come to now. It is worked out again only when that can have changed. */
export function useYields(effects: readonly Effect[]): Yield[] {
  const { game } = useUi();
  const holdings = useWatch(holdingsOf);
  return useMemo(() => yieldsOf(game, effects), [game, holdings, JSON.stringify(effects)]);
}
