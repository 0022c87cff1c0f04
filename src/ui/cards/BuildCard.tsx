import { triggerTips } from './boonText.ts';
import './twoFaced.css';
import type { ComponentChildren } from 'preact';
import { type Content, isInDuel, maxLevelOf, nth, pairsOf, WEAPON } from '../../content/index.ts';
import type { Build, HeldCard } from '../../entities/index.ts';
import { weaponPicture } from '../../platform/art.ts';
import { cardOf, faceOf, heartsPromised, heroOf } from '../../systems/queries/index.ts';
import { type Ui, useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import type { Tip } from '../parts/Tooltip.tsx';
import { addSentence } from '../sentences.ts';
import { Shortfalls } from '../visits/Shortfalls.tsx';
import { Card } from './Card.tsx';
import { toneOf } from './DeckCard.tsx';
import { faceLines, type Line, triggerLines } from './duelText.ts';
import { EchoFace, echoFaceTip } from './EchoFace.tsx';
import { FaceText } from './FaceText.tsx';
import { fightTexts, statTexts } from './fightText.ts';
import { faceTips } from './keywords.ts';
import { Marked } from './Marked.tsx';
import { PairLine } from './PairLine.tsx';
import { pairTip } from './pairs.ts';

/** An awakened active is there as its awakening. */
export function cardsOf(content: Content, { weaponLevel, actives, passives }: Build): HeldCard[] {
  return [{ id: WEAPON, level: weaponLevel }, ...actives.map((held) => cardOf({ content }, held)), ...passives];
}

/** Each of a passive's triggers is told on the face of the mode in which it comes. */
function passiveLines(ui: Ui, mode: 'fight' | 'duel', card: HeldCard, before?: HeldCard): Line[] {
  const { levels } = ui.game.content.passives.get(card.id);
  const triggersAt = ({ level }: HeldCard) =>
    nth(levels, level).triggers.filter(({ on }) => (isInDuel(on) || on === 'duelWon') === (mode === 'duel'));
  return triggerLines(ui, triggersAt(card), before && triggersAt(before));
}

function duelLinesOf(ui: Ui, card: HeldCard, before?: HeldCard): Line[] {
  const { game } = ui;
  if (!game.content.passives.has(card.id)) return faceLines(ui, faceOf(game, card), before && faceOf(game, before));
  return passiveLines(ui, 'duel', card, before);
}

function keywordTips(ui: Ui, card: HeldCard): Tip[] {
  const { content } = ui.game;
  if (!content.passives.has(card.id)) return [...faceTips(ui, content, faceOf(ui.game, card)), echoFaceTip(ui, card)];
  return triggerTips(ui, content, nth(content.passives.get(card.id).levels, card.level).triggers);
}

export function buildCardTips(ui: Ui, card: HeldCard): Tip[] {
  const { content } = ui.game;
  return [...keywordTips(ui, card), ...pairsOf(content, card.id).map((pair) => pairTip(ui, content, pair))];
}

export function LevelPips({ card }: { card: HeldCard }) {
  const { content } = useUi().game;
  return (
    <span class="pips">
      {content.awakenings.has(card.id) ? (
        <Icon name="awakening" />
      ) : (
        Array.from({ length: maxLevelOf(content, card.id) }, (_, index) => (
          <Icon key={index} name={index < card.level ? 'level_full' : 'level_empty'} />
        ))
      )}
    </span>
  );
}

function LevelBadge({ card, isNew }: { card: HeldCard; isNew: boolean }) {
  const { t, game } = useUi();
  if (game.content.awakenings.has(card.id)) return <span>{t('awakening.badge')}</span>;
  return isNew ? <span class="new">{t('offer.new')}</span> : <span>{t('face.level', { level: card.level })}</span>;
}

function HeartsWarning({ card: { id, level } }: { card: HeldCard }) {
  const { passives } = useUi().game.content;
  if (!passives.has(id)) return null;
  const { levels } = passives.get(id);
  const hearts = heartsPromised(nth(levels, level), levels[level - 2]);
  return hearts.length > 0 ? <Shortfalls effects={hearts} /> : null;
}

interface BuildCardProps {
  card: HeldCard;
  offered?: boolean;
  /** It is not held yet, whatever its level. */
  isNew?: boolean;
  /** Above its faces. */
  note?: ComponentChildren;
}

/** The weapon, an active, an awakening or a passive, with both faces. One that is `offered` shows what taking it changes. */
export function BuildCard({ card: held, offered = false, isNew = held.level === 1, note }: BuildCardProps) {
  const ui = useUi();
  const { t, game } = ui;
  const { content } = game;
  const { mainHand } = heroOf(game).equipment;
  const card = { ...held, shotRange: (mainHand && content.items.get(mainHand.item).range) || 0 };
  const before = offered && !isNew ? { ...card, level: card.level - 1 } : undefined;
  const face = content.passives.has(card.id) ? null : faceOf(game, card);
  const fightLines = face ? [] : passiveLines(ui, 'fight', card, before);
  const badges = (
    <>
      <LevelBadge card={card} isNew={offered && !before} />
      <LevelPips card={card} />
    </>
  );
  return (
    <Card
      name={t(`card.${card.id}`)}
      art={card.id}
      emblem={card.id === WEAPON ? weaponPicture(mainHand?.item) : undefined}
      tone={face ? toneOf(face) : 'green'}
      class={content.awakenings.has(card.id) ? 'awakened' : ''}
      badges={badges}
    >
      {note}
      <span class="face">
        <span class="face-name">{t('face.fight')}</span>
        <span>{fightTexts(ui, content, card).reduce(addSentence, '')}</span>
        <span class="stats">
          {statTexts(ui, content, card, before).map((text) => (
            <span key={text}>
              <Marked text={text} />
            </span>
          ))}
        </span>
        {fightLines.length > 0 && <FaceText lines={fightLines} />}
        {offered && <HeartsWarning card={card} />}
      </span>
      <span class="face">
        <span class="face-name">{face ? t('face.duel', { cost: face.cost }) : t('face.duelPassive')}</span>
        <FaceText lines={duelLinesOf(ui, card, before)} />
      </span>
      {face && (
        <span class="card-footer">
          <EchoFace card={card} before={before} isRoomy />
        </span>
      )}
      <PairLine half={card.id} />
    </Card>
  );
}
