import './hand.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Duel } from '../../entities/index.ts';
import { deckOf, turnStatsOf } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { flyCards } from './flights.ts';
import { HandCard } from './HandCard.tsx';
import type { Table } from './useTable.ts';

/** The most cards that lie side by side at nearly their full width. */
const ROOMY_HAND = 6;

export function Hand({ duel, table, isHolding }: { duel: Duel; table: Table; isHolding: boolean }) {
  const { t, game, comfort, focus } = useUi();
  const ref = useRef<HTMLElement>(null);
  const known = useRef<number[]>([]);
  const uids = duel.hand.map(({ uid }) => uid);
  const fresh = uids.filter((uid) => !known.current.includes(uid));
  known.current = uids;
  // The cards are not drawn until the ripple has spread, so their backs rise with it, and they turn over in place.
  const backs =
    duel.kind === 'bell' && duel.phase === 'opening' ? Math.min(turnStatsOf(game).handSize, deckOf(game).length) : 0;
  const isCrowded = uids.length > ROOMY_HAND;

  // Cards that were in the hand may be played as fast as fingers go. One that has just been drawn has not been seen.
  useLayoutEffect(() => {
    if (fresh.length > 0) focus.noteChange();
  });
  useLayoutEffect(() => focus.noteChange(), [focus, duel.round]);

  useLayoutEffect(
    () => game.events.listen((events) => ref.current && !comfort.reducedMotion && flyCards(game, ref.current, events)),
    [game],
  );

  return (
    <section
      ref={ref}
      class="hand"
      style={{ '--count': backs || uids.length }}
      data-crowded={isCrowded}
      aria-label={t('table.hand')}
    >
      {Array.from({ length: backs }, (_, index) => (
        <span key={`back ${index}`} class="hand-back" style={{ '--index': index }}>
          <Icon name="bell" />
        </span>
      ))}
      {duel.hand.map((card, index) => (
        <HandCard
          key={card.uid}
          card={card}
          index={index}
          dealt={Math.max(0, fresh.indexOf(card.uid))}
          isHolding={isHolding}
          isCrowded={isCrowded}
          table={table}
        />
      ))}
    </section>
  );
}
