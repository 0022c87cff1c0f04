import './picker.css';
import type { TableCard } from '../../entities/index.ts';
import { faceOf } from '../../systems/queries/index.ts';
import { Card } from '../cards/Card.tsx';
import { cardName, DeckCard, toneOf } from '../cards/DeckCard.tsx';
import { faceLines } from '../cards/duelText.ts';
import { EchoFace } from '../cards/EchoFace.tsx';
import { FaceText } from '../cards/FaceText.tsx';
import { useUi } from '../context.ts';

/** A card beside what its upgrade makes of it, with the changes marked. */
export function Upgrade({ card }: { card: TableCard }) {
  const ui = useUi();
  const { t, game } = ui;
  const upgraded = { ...card, upgraded: true };
  const [before, after] = [faceOf(game, card), faceOf(game, upgraded)];
  const cheaper = { kind: 'cost', text: t('picker.cost', { before: before.cost, after: after.cost }) };
  const lines = [...faceLines(ui, after, before), ...(after.cost === before.cost ? [] : [cheaper])];
  return (
    <div class="upgrade">
      <DeckCard card={card} isRoomy />
      <span class="upgrade-arrow" role="img" aria-label={t('picker.becomes')} />
      <Card
        name={cardName(ui, upgraded)}
        class="duel-face upgraded"
        mana={after.mana}
        art={card.id}
        tone={toneOf(after)}
        cost={after.cost}
        footer={<EchoFace card={upgraded} before={card} isRoomy />}
      >
        <FaceText lines={lines} />
      </Card>
    </div>
  );
}
