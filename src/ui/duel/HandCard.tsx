import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { needsTarget } from '../../content/index.ts';
import type { DuelCard } from '../../entities/index.ts';
import { boxOf, elementsAt } from '../../platform/screen.ts';
import type { Point } from '../../rules/geometry.ts';
import { cardRefusal, faceInHand } from '../../systems/queries/index.ts';
import { DeckCard, describeCard } from '../cards/DeckCard.tsx';
import { useUi } from '../context.ts';
import { hasKeyFocus } from '../focus/move.ts';
import { KeyCap } from '../parts/KeyCap.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';
import { AimArrow } from './AimArrow.tsx';
import { CardGist } from './CardGist.tsx';
import { useDrag } from './useDrag.ts';
import { useHowTo } from './useHowTo.ts';
import type { Table } from './useTable.ts';

const KEYS = 10;

function enemyAt(point: Point): number | null {
  const target = elementsAt(point)
    .map((element) => element.closest('[data-enemy]'))
    .find(Boolean);
  return target ? Number(target.getAttribute('data-enemy')) : null;
}

function topOf(element: Element | null | undefined): Point | undefined {
  if (!element) return undefined;
  const { x, y, w } = boxOf(element);
  return { x: x + w / 2, y };
}

interface HandCardProps {
  card: DuelCard;
  index: number;
  /** Its place among the cards that were dealt with it. */
  dealt: number;
  /** A number key is down. */
  isHolding: boolean;
  isCrowded: boolean;
  table: Table;
}

export function HandCard({ card, index, dealt, isHolding, isCrowded, table }: HandCardProps) {
  const ui = useUi();
  const { t, game } = ui;
  const howToPlay = useHowTo('confirm');
  const ref = useRef<HTMLButtonElement>(null);
  const [dealtAs] = useState(dealt);
  const { uid } = card;
  const face = faceInHand(game, card);
  const { label, tips } = describeCard(ui, card, face);
  const isPicked = table.picked?.uid === uid;
  const refusal = cardRefusal(game, card);
  const isAimed = face.effects.some(needsTarget);

  const { drag, handlers, abandon } = useDrag({
    click: () => table.press({ uid }),
    move(at) {
      table.pick({ uid });
      table.pointAt(enemyAt(at));
    },
    drop(at) {
      table.pointAt(null);
      const handTop = topOf(ref.current?.closest('.hand'))?.y ?? 0;
      if (at && at.y < handTop) table.play({ uid });
      else table.putDown();
    },
  });

  useLayoutEffect(() => {
    if (!drag || isPicked) return;
    abandon();
    table.pointAt(null);
  });

  const carried = drag && !isAimed ? { translate: `${drag.to.x - drag.from.x}px ${drag.to.y - drag.from.y}px` } : {};
  return (
    <Tooltip tips={tips} side="beside" note={refusal && t(`refusal.${refusal}`)}>
      <button
        ref={ref}
        type="button"
        class="hand-card"
        style={{ '--index': index, '--dealt': dealtAs, ...carried }}
        aria-label={label}
        aria-pressed={isPicked}
        data-uid={uid}
        data-refusal={refusal}
        onPointerEnter={({ pointerType }) => pointerType === 'touch' || table.hover({ uid })}
        onPointerLeave={() => table.hover(null)}
        onFocus={({ currentTarget }) => hasKeyFocus(currentTarget) && table.hover({ uid })}
        onBlur={() => table.hover(null)}
        {...handlers}
      >
        <span class="hand-lift">
          <DeckCard card={card} face={face}>
            {isCrowded && <CardGist face={face} />}
          </DeckCard>
          {refusal && <span class="hand-note refused">{t(`refusal.${refusal}`)}</span>}
          {isPicked && !refusal && !drag && (
            <span class="hand-note">{isHolding ? t('table.confirm.held') : howToPlay}</span>
          )}
          {!isPicked && <KeyCap keys={`Digit${(index + 1) % KEYS}`} />}
        </span>
      </button>
      {drag && isAimed && <AimArrow from={topOf(ref.current?.firstElementChild) ?? drag.from} to={drag.to} />}
    </Tooltip>
  );
}
