import './picker.css';
import { useRef } from 'preact/hooks';
import type { TableCard } from '../../entities/index.ts';
import { cardsToWork, type DeckWork } from '../../systems/queries/index.ts';
import { DeckCard, describeCard } from '../cards/DeckCard.tsx';
import { useUi } from '../context.ts';
import { focusOn } from '../focus/move.ts';
import { Button } from '../parts/Button.tsx';
import { Price } from '../parts/Cost.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';
import { Upgrade } from './Upgrade.tsx';
import { useSelection } from './useSelection.ts';

interface DeckPickerProps {
  work: DeckWork;
  gold: number;
  /** Gets the card's place in the deck. */
  onPick(index: number): void;
  onCancel(): void;
}

/** Nothing is paid until a card is confirmed. */
export function DeckPicker({ work, gold, onPick, onCancel }: DeckPickerProps) {
  const ui = useUi();
  const { t, game } = ui;
  const cards = cardsToWork(game, work);
  const copiesOf = ({ id, upgraded }: TableCard) =>
    cards.filter((each) => each.id === id && each.upgraded === upgraded);
  const stacks = cards.filter((card) => copiesOf(card)[0] === card);
  const answers = useRef<HTMLDivElement>(null);
  // Keys select the first card as this opens, so a press too many would remove it.
  const toAnswers = (): void => focusOn(answers.current?.querySelector<HTMLElement>('.danger') ?? undefined);
  const { selected, propsFor } = useSelection<number>(null, work === 'remove' ? toAnswers : onPick);
  const chosen = cards.find(({ index }) => index === selected);
  return (
    <PanelDialog name={t(`picker.${work}.heading`)} onBack={onCancel} class="wide picker">
      <div class="scroll">
        <div class="card-list" data-rows>
          {stacks.map((card) => {
            const { label, tips } = describeCard(ui, card);
            const count = t('face.copies', { copies: copiesOf(card).length });
            return (
              <Tooltip key={card.index} tips={tips}>
                <button type="button" class="card-button" aria-label={`${label} ${count}`} {...propsFor(card.index)}>
                  <DeckCard card={card} />
                  <span class="card-caption">{count}</span>
                </button>
              </Tooltip>
            );
          })}
        </div>
      </div>
      <aside>
        {chosen && (work === 'upgrade' ? <Upgrade card={chosen} /> : <DeckCard card={chosen} />)}
        <p class="note">{t(`picker.${work}.note`)}</p>
        <div ref={answers} class="row">
          <Button onPress={onCancel}>{t('common.cancel')}</Button>
          {chosen && (
            <Button tone={work === 'remove' ? 'danger' : 'primary'} quiet onPress={() => onPick(chosen.index)}>
              {t(`picker.${work}.action`)} {gold > 0 && <Price gold={gold} />}
            </Button>
          )}
        </div>
      </aside>
    </PanelDialog>
  );
}
