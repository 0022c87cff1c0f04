import type { TableCard } from '../../entities/index.ts';
import { useUi } from '../context.ts';
import { useGradually } from '../parts/useGradually.ts';
import { CardButton } from './CardButton.tsx';
import { cardName, DeckCard, describeCard } from './DeckCard.tsx';

/** About what fills the first screen of a phone. */
const CARDS_AT_ONCE = 8;

function Stack({ card, copies }: { card: TableCard; copies: number }) {
  const ui = useUi();
  const { label, tips } = describeCard(ui, card);
  const count = ui.t('face.copies', { copies });
  return (
    <CardButton label={`${label} ${count}`} tips={tips}>
      <DeckCard card={card} />
      <span class="card-caption">{count}</span>
    </CardButton>
  );
}

/** A deck or a pile, with copies stacked. It is sorted by name, so it gives no order away. */
export function CardList({ cards }: { cards: readonly TableCard[] }) {
  const ui = useUi();
  const stacks = new Map<string, { key: string; name: string; card: TableCard; copies: number }>();
  for (const card of cards) {
    // Not keyed by its name: a change of language would then take the focus away.
    const key = `${card.id} ${card.level} ${Boolean(card.upgraded)}`;
    stacks.set(key, { key, name: cardName(ui, card), card, copies: (stacks.get(key)?.copies ?? 0) + 1 });
  }
  const sorted = [...stacks.values()].sort(
    (a, b) => a.name.localeCompare(b.name, ui.language.code) || a.card.level - b.card.level,
  );
  return (
    <div class="card-list">
      {useGradually(sorted, CARDS_AT_ONCE).map(({ key, card, copies }) => (
        <Stack key={key} card={card} copies={copies} />
      ))}
    </div>
  );
}
