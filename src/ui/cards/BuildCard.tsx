import './twoFaced.css';
import { maxLevelOf, nth, WEAPON } from '../../content/index.ts';
import type { Build, HeldCard } from '../../entities/index.ts';
import { faceOf } from '../../systems/queries.ts';
import { type Ui, useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import type { Tip } from '../parts/Tooltip.tsx';
import { Card } from './Card.tsx';
import { toneOf } from './DeckCard.tsx';
import { faceLines, type Line, triggerLines } from './duelText.ts';
import { fightTexts, statTexts } from './fightText.ts';
import { effectTips, faceTips } from './keywords.ts';
import { Marked } from './Marked.tsx';

export function cardsOf({ weaponLevel, actives, passives }: Build): HeldCard[] {
  return [{ id: WEAPON, level: weaponLevel }, ...actives, ...passives].map(({ id, level }) => ({ id, level }));
}

function duelLinesOf(ui: Ui, card: HeldCard, before?: HeldCard): Line[] {
  const { game } = ui;
  if (!game.content.passives.has(card.id)) return faceLines(ui, faceOf(game, card), before && faceOf(game, before));
  const { levels } = game.content.passives.get(card.id);
  return triggerLines(ui, nth(levels, card.level).triggers, before && nth(levels, before.level).triggers);
}

export function buildCardTips(ui: Ui, card: HeldCard): Tip[] {
  const { content } = ui.game;
  if (!content.passives.has(card.id)) return faceTips(ui, content, faceOf(ui.game, card));
  const { triggers } = nth(content.passives.get(card.id).levels, card.level);
  return effectTips(
    ui,
    content,
    triggers.flatMap(({ effects }) => effects),
  );
}

export function LevelPips({ card }: { card: HeldCard }) {
  const levels = maxLevelOf(useUi().game.content, card.id);
  return (
    <span class="pips">
      {Array.from({ length: levels }, (_, index) => (
        <Icon key={index} name={index < card.level ? 'level_full' : 'level_empty'} />
      ))}
    </span>
  );
}

/** The weapon, an active or a passive, with both of its faces. One that is `offered` shows what taking it changes. */
export function BuildCard({ card, offered = false }: { card: HeldCard; offered?: boolean }) {
  const ui = useUi();
  const { t, game } = ui;
  const { content } = game;
  const before = offered && card.level > 1 ? { ...card, level: card.level - 1 } : undefined;
  const face = content.passives.has(card.id) ? null : faceOf(game, card);
  const isNew = offered && !before;
  const badges = (
    <>
      <span class={isNew ? 'new' : ''}>{isNew ? t('offer.new') : t('face.level', { level: card.level })}</span>
      <LevelPips card={card} />
    </>
  );
  return (
    <Card
      name={t(`card.${card.id}`)}
      art={card.id === WEAPON ? content.rules.duel.weaponCard : card.id}
      tone={face ? toneOf(face) : 'green'}
      badges={badges}
    >
      <span class="face">
        <span class="face-name">{t('face.fight')}</span>
        <span>{fightTexts(ui, content, card).join(' ')}</span>
        <span class="stats">
          {statTexts(ui, content, card, before).map((text) => (
            <span key={text}>
              <Marked text={text} />
            </span>
          ))}
        </span>
      </span>
      <span class="face">
        <span class="face-name">{face ? t('face.duel', { cost: face.cost }) : t('face.duelPassive')}</span>
        {duelLinesOf(ui, card, before).map(({ kind, text }, index) => (
          <span key={index} class={kind}>
            <Marked text={text} />
          </span>
        ))}
      </span>
    </Card>
  );
}
