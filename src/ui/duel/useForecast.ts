import { useMemo } from 'preact/hooks';
import { incomingDamage, type Preview, preview } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import type { Choice } from './useTable.ts';

export interface Forecast {
  /** null with nothing in hand, or with what would be refused. */
  preview: Preview | null;
  incoming: number;
  incomingAfter: number;
}

/** A forecast plays on a copy of the world, so it is made again only when the world, or the choice, has changed. */
export function useForecast(choice: Choice | null): Forecast {
  const { game } = useUi();
  const { revision } = game.changes;
  const incoming = useMemo(() => (game.world.run?.duel?.phase === 'hero' ? incomingDamage(game) : 0), [game, revision]);
  return useMemo(() => {
    const result = choice && preview(game, choice);
    return { preview: result, incoming, incomingAfter: choice && result ? incomingDamage(game, choice) : incoming };
  }, [game, revision, JSON.stringify(choice)]);
}
