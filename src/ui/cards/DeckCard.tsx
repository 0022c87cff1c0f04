import './deckCard.css';
import type { ComponentChildren } from 'preact';
import type { CardFace, Effect } from '../../content/index.ts';
import type { TableCard } from '../../entities/index.ts';
import { faceOf } from '../../systems/queries/index.ts';
import { type Ui, useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import type { Tip } from '../parts/Tooltip.tsx';
import { Card } from './Card.tsx';
import { faceLines, joined } from './duelText.ts';
import { EchoFace, echoFaceTip, echoFaceTips, echoWords } from './EchoFace.tsx';
import { faceTips } from './keywords.ts';
import { Marked } from './Marked.tsx';
import { PlanSeal, planTips } from './PlanSeal.tsx';

const TONES = { Attack: 'red', Skill: 'blue', Power: 'violet' } as const;

export function toneOf({ type }: CardFace): (typeof TONES)[CardFace['type']] {
  return TONES[type];
}

export function cardName({ t }: Ui, { id, upgraded }: TableCard): string {
  const name = t(`card.${id}`);
  return upgraded ? t('face.upgraded', { name }) : name;
}

/** What a button that shows this card is called, and what its tooltip explains. `inHand`, its face there, keeps that short. */
export function describeCard(ui: Ui, card: TableCard, inHand?: CardFace): { label: string; tips: Tip[] } {
  const { content } = ui.game;
  const face = inHand ?? faceOf(ui.game, card);
  const plain = cardName(ui, card);
  const name = content.awakenings.has(card.id) ? ui.t('face.awakenedName', { name: plain }) : plain;
  const text = `${joined(faceLines(ui, face))} ${ui.t('echo.label', { text: echoWords(ui, card) })}`;
  return {
    label: ui.t('face.label', { name, cost: face.cost, text }),
    tips: [
      ...(inHand ? [] : planTips(ui, content, card.id)),
      ...faceTips(ui, content, face),
      ...(inHand ? [echoFaceTip(ui, card)] : echoFaceTips(ui, card)),
    ],
  };
}

function trendOf(shown: CardFace, written: CardFace): 'raised' | 'lowered' {
  const isLower = (now: Effect, was?: Effect) =>
    now.kind === 'damage' && was?.kind === 'damage' && now.amount < was.amount;
  return shown.effects.some((effect, index) => isLower(effect, written.effects[index])) ? 'lowered' : 'raised';
}

interface DeckCardProps {
  card: TableCard;
  /** What it comes to just now. */
  face?: CardFace;
  /** It is large enough to give its echo in words. */
  isRoomy?: boolean;
  /** After its sentences. */
  children?: ComponentChildren;
}

/** A card's duel face, with its echo along its foot. */
export function DeckCard({ card, face: given, isRoomy, children }: DeckCardProps) {
  const ui = useUi();
  const { t, game } = ui;
  const { content } = game;
  const face = given ?? faceOf(game, card);
  const written = faceOf(game, { ...card, upgraded: false });
  const writtenLines = faceLines(ui, written);
  const isAwakened = content.awakenings.has(card.id);
  const badges = (
    <>
      <PlanSeal id={card.id} />
      {card.level > 1 && <span>{t('face.levelShort', { level: card.level })}</span>}
      {isAwakened && <Icon name="awakening" />}
      {face.type === 'Power' && <span>{t('keyword.power.name')}</span>}
    </>
  );
  const marks = {
    'duel-face': true,
    upgraded: card.upgraded,
    awakened: isAwakened,
    curse: content.cards.find(card.id)?.curse,
    cheaper: face.cost < written.cost,
  };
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
      footer={<EchoFace card={card} isRoomy={isRoomy} />}
    >
      {faceLines(ui, face).map(({ kind, text }, index) => (
        <span key={index} class={kind}>
          <Marked
            text={text}
            changed={{
              from: writtenLines[index]?.text ?? '',
              trend: trendOf(face, written),
            }}
          />
        </span>
      ))}
      {children}
    </Card>
  );
}
