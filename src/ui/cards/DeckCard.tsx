import './deckCard.css';
import type { ComponentChildren } from 'preact';
import { type CardFace, type Effect, WEAPON } from '../../content/index.ts';
import type { TableCard } from '../../entities/index.ts';
import { faceOf } from '../../systems/queries/index.ts';
import { type Ui, useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import type { Tip } from '../parts/Tooltip.tsx';
import { Card } from './Card.tsx';
import { faceLines, joined } from './duelText.ts';
import { fightKindOf } from './fightText.ts';
import { faceTips } from './keywords.ts';
import { Marked } from './Marked.tsx';

const TONES = { Attack: 'red', Skill: 'blue', Power: 'violet' } as const;

export function toneOf({ type }: CardFace): (typeof TONES)[CardFace['type']] {
  return TONES[type];
}

export function cardName({ t }: Ui, { id, upgraded }: TableCard): string {
  const name = t(`card.${id}`);
  return upgraded ? t('face.upgraded', { name }) : name;
}

/** What a button that shows this card is called, and what its tooltip explains. */
export function describeCard(ui: Ui, card: TableCard, face = faceOf(ui.game, card)): { label: string; tips: Tip[] } {
  const { content } = ui.game;
  const plain = cardName(ui, card);
  const name = content.awakenings.has(card.id) ? ui.t('face.awakenedName', { name: plain }) : plain;
  return {
    label: ui.t('face.label', { name, cost: face.cost, text: joined(faceLines(ui, face)) }),
    tips: faceTips(ui, content, face),
  };
}

function trendOf(shown: Effect | undefined, written: Effect | undefined): 'raised' | 'lowered' {
  return shown?.kind === 'damage' && written?.kind === 'damage' && shown.amount < written.amount ? 'lowered' : 'raised';
}

interface DeckCardProps {
  card: TableCard;
  /** What it comes to just now. */
  face?: CardFace;
  /** After its sentences. */
  children?: ComponentChildren;
}

/** A card's duel face, with a strip that names its real-time face if it has one. */
export function DeckCard({ card, face: given, children }: DeckCardProps) {
  const ui = useUi();
  const { t, game } = ui;
  const { content } = game;
  const face = given ?? faceOf(game, card);
  const written = faceOf(game, { ...card, upgraded: false });
  const writtenLines = faceLines(ui, written);
  const isAwakened = content.awakenings.has(card.id);
  const buildId = card.id === content.rules.duel.weaponCard ? WEAPON : card.id;
  const strip = fightKindOf(content, buildId) && (
    <>
      <Icon name={buildId} /> {t(`fight.${fightKindOf(content, buildId)}.short`)}
    </>
  );
  const badges = (
    <>
      {card.level > 1 && <span>{t('face.levelShort', { level: card.level })}</span>}
      {isAwakened && <Icon name="awakening" />}
      {face.type === 'Power' && <span>{t('keyword.power.name')}</span>}
    </>
  );
  const marks = { 'duel-face': true, upgraded: card.upgraded, awakened: isAwakened, cheaper: face.cost < written.cost };
  return (
    <Card
      name={cardName(ui, card)}
      art={card.id}
      tone={toneOf(face)}
      class={Object.entries(marks)
        .flatMap(([mark, isOn]) => (isOn ? mark : []))
        .join(' ')}
      cost={face.cost}
      mana={face.mana}
      badges={badges}
      footer={strip}
    >
      {faceLines(ui, face).map(({ kind, text }, index) => (
        <span key={index} class={kind}>
          <Marked
            text={text}
            changed={{
              from: writtenLines[index]?.text ?? '',
              trend: trendOf(face.effects[index], written.effects[index]),
            }}
          />
        </span>
      ))}
      {children}
    </Card>
  );
}
