import { type CardFace, WEAPON } from '../../content/index.ts';
import type { HeldCard } from '../../entities/index.ts';
import { faceOf } from '../../systems/queries.ts';
import { type Ui, useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import type { Tip } from '../parts/Tooltip.tsx';
import { Card } from './Card.tsx';
import { faceLines } from './duelText.ts';
import { fightKindOf } from './fightText.ts';
import { faceTips } from './keywords.ts';
import { Marked } from './Marked.tsx';

export function toneOf({ type }: CardFace): 'red' | 'blue' {
  return type === 'Attack' ? 'red' : 'blue';
}

/** What a button that shows this card is called, and what its tooltip explains. */
export function describeCard(ui: Ui, card: HeldCard): { label: string; tips: Tip[] } {
  const face = faceOf(ui.game, card);
  const { cost } = face;
  const text = faceLines(ui, face)
    .map((line) => line.text)
    .join(' ');
  return {
    label: ui.t('face.label', { name: ui.t(`card.${card.id}`), cost, text }),
    tips: faceTips(ui, ui.game.content, face),
  };
}

/** A card's duel face, with a strip that names its real-time face if it has one. */
export function DeckCard({ card }: { card: HeldCard }) {
  const ui = useUi();
  const { t, game } = ui;
  const { content } = game;
  const face = faceOf(game, card);
  const buildId = card.id === content.rules.duel.weaponCard ? WEAPON : card.id;
  const strip = fightKindOf(content, buildId) && (
    <>
      <Icon name={buildId} /> {t(`fight.${fightKindOf(content, buildId)}.short`)}
    </>
  );
  return (
    <Card
      name={t(`card.${card.id}`)}
      art={card.id}
      tone={toneOf(face)}
      cost={face.cost}
      badges={card.level > 1 && <span>{t('face.levelShort', { level: card.level })}</span>}
      footer={strip}
    >
      {faceLines(ui, face).map(({ kind, text }, index) => (
        <span key={index} class={kind}>
          <Marked text={text} />
        </span>
      ))}
    </Card>
  );
}
