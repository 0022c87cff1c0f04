import type { TableCard } from '../../entities/index.ts';
import { useUi } from '../context.ts';
import { CardButton } from './CardButton.tsx';
import { DeckCard, describeCard } from './DeckCard.tsx';

/** A deck or a pile, with copies stacked. It is sorted by name, so it gives no order away. */
export function CardList({ cards }: { cards: readonly TableCard[] }) {
  const ui = useUi();
  const stacks = new Map<string, { card: TableCard; copies: number }>();
  for (const card of cards) {
    const { label } = describeCard(ui, card);
    stacks.set(label, { card, copies: (stacks.get(label)?.copies ?? 0) + 1 });
  }
  return (
    <div class="card-list">
      {[...stacks]
        .sort(([a], [b]) => a.localeCompare(b, ui.language.code))
        .map(([label, { card, copies }]) => {
          const count = ui.t('face.copies', { copies });
          // Not keyed by its label: a change of language would then take the focus away.
          return (
            <CardButton key={JSON.stringify(card)} label={`${label} ${count}`} tips={describeCard(ui, card).tips}>
              <DeckCard card={card} />
              <span class="card-caption">{count}</span>
            </CardButton>
          );
        })}
    </div>
  );
}
