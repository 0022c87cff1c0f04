import { useMemo } from 'preact/hooks';
import type { DuelCard } from '../../entities/index.ts';
import { bellOutlook, incomingDamage, type Preview, preview } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import type { Choice } from './useTable.ts';

export type GroupOutlook = ReturnType<typeof bellOutlook>[number];

export interface Forecast {
  /** null with nothing in hand, or with what would be refused. */
  preview: Preview | null;
  incoming: number;
  incomingAfter: number;
  /** The card in hand, if it can be played. */
  card: DuelCard | undefined;
  /** At the bell, what ending the turn would do to each group, after the choice in hand. */
  groups: GroupOutlook[];
}

/** A forecast plays on a copy of the world, so it is made again only when the world, or the choice, has changed. */
export function useForecast(choice: Choice | null): Forecast {
  const { game } = useUi();
  const { revision } = game.changes;
  const incoming = useMemo(() => (game.world.run?.duel?.phase === 'hero' ? incomingDamage(game) : 0), [game, revision]);
  return useMemo(() => {
    const result = choice && preview(game, choice);
    const move = (result && choice) ?? undefined;
    const duel = game.world.run?.duel;
    return {
      preview: result,
      incoming,
      incomingAfter: move ? incomingDamage(game, move) : incoming,
      card: duel?.hand.find(({ uid }) => move?.type === 'playCard' && uid === move.uid),
      groups: duel?.phase === 'opening' ? [] : bellOutlook(game, move),
    };
  }, [game, revision, JSON.stringify(choice)]);
}
