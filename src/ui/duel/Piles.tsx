import type { DuelCard } from '../../entities/index.ts';
import { CardList } from '../cards/CardList.tsx';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Panel } from '../parts/Panel.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';

export type PileName = 'draw' | 'discard';

export function Energy({ energy }: { energy: number }) {
  const { t, game } = useUi();
  const max = game.content.rules.duel.energy;
  return (
    <Tooltip tips={[{ title: t('table.energy.name'), text: t('table.energy.help', { max }) }]}>
      <div class="energy" role="img" aria-label={t('table.energy.label', { energy, max })}>
        <Icon name="energy" />
        <span key={energy}>
          {energy}
          <small>/{max}</small>
        </span>
      </div>
    </Tooltip>
  );
}

export function PileButton({ pile, count, onOpen }: { pile: PileName; count: number; onOpen(pile: PileName): void }) {
  const { t } = useUi();
  const label = t('table.pile.label', { pile: t(`table.pile.${pile}.heading`), count });
  return (
    <button type="button" class="pile" aria-label={label} onClick={() => onOpen(pile)}>
      <Icon name="card_back" />
      <b>{count}</b>
      {t(`table.pile.${pile}.name`)}
    </button>
  );
}

export function PileDialog({ pile, cards, onClose }: { pile: PileName; cards: readonly DuelCard[]; onClose(): void }) {
  const { t } = useUi();
  const heading = t(`table.pile.${pile}.heading`);
  return (
    <Dialog name={heading} onBack={onClose}>
      <Panel heading={heading} class="pile-panel">
        <p class="note">{cards.length > 0 ? t(`table.pile.${pile}.note`) : t('table.pile.empty')}</p>
        <div class="scroll">
          <CardList cards={cards} />
        </div>
        <div class="row">
          <Button first onPress={onClose}>
            {t('common.close')}
          </Button>
        </div>
      </Panel>
    </Dialog>
  );
}
