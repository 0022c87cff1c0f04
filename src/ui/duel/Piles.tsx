import './inspector.css';
import type { Duel, TableCard } from '../../entities/index.ts';
import { deckOf, nextEcho } from '../../systems/queries/index.ts';
import { CardList } from '../cards/CardList.tsx';
import { type Ui, useUi } from '../context.ts';
import { EchoPage } from '../echo/EchoPage.tsx';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
import { KeyCap } from '../parts/KeyCap.tsx';
import { Tabs } from '../parts/Tabs.tsx';
import { TokenList } from './Tokens.tsx';

const ICONS = { draw: 'card_back', discard: 'card_back', exhaust: 'exhaust', deck: 'card_back' };

type PileName = keyof typeof ICONS;
export type Page = PileName | 'relics' | 'echo';

function cardsIn({ game }: Ui, duel: Duel, pile: PileName): readonly TableCard[] {
  return pile === 'deck' ? deckOf(game) : duel[`${pile}Pile`];
}

export function PileButton({ duel, pile, onOpen }: { duel: Duel; pile: PileName; onOpen(page: Page): void }) {
  const ui = useUi();
  const { t } = ui;
  const count = cardsIn(ui, duel, pile).length;
  const label = t('table.pile.label', { pile: t(`table.pile.${pile}.heading`), count });
  return (
    <button type="button" class="pile" data-pile={pile} aria-label={label} onClick={() => onOpen(pile)}>
      <Icon name={ICONS[pile]} />
      <b key={count}>{count}</b>
      {t(`table.pile.${pile}.name`)}
      {pile === 'draw' && <KeyCap control="inspect" />}
    </button>
  );
}

/** Each pile, the whole deck, the relics and the echo. */
export function Inspector({ duel, page, onClose }: { duel: Duel; page: Page; onClose(): void }) {
  const ui = useUi();
  const { t } = ui;

  function tabOf(pile: PileName) {
    const cards = cardsIn(ui, duel, pile);
    const content = (
      <>
        <p class="note">{cards.length > 0 ? t(`table.pile.${pile}.note`) : t('table.pile.empty')}</p>
        <CardList cards={cards} />
      </>
    );
    return { name: t('table.pile.tab', { pile: t(`table.pile.${pile}.name`), cards: cards.length }), content };
  }

  function onKey(code: string): boolean {
    if (ui.controls.is('inspect', code)) onClose();
    return ui.controls.is('inspect', code);
  }

  const relics = { name: t('table.relics.name'), content: <TokenList /> };
  const echo = { name: t('echo.name'), content: <EchoPage next={nextEcho(ui.game)} /> };
  return (
    <Dialog name={t('table.inspect')} onBack={onClose} onKey={onKey}>
      <section class="panel inspector">
        <Tabs
          tabs={[tabOf('draw'), tabOf('discard'), tabOf('exhaust'), tabOf('deck'), relics, echo]}
          start={(page === 'relics' || page === 'echo' ? { relics, echo }[page] : tabOf(page)).name}
        />
        <Button first onPress={onClose}>
          {t('common.close')}
        </Button>
      </section>
    </Dialog>
  );
}
