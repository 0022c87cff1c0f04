import './hand.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Duel, DuelCard } from '../../entities/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { faceOf } from '../../systems/queries.ts';
import { DeckCard, describeCard } from '../cards/DeckCard.tsx';
import { useTouch, useUi } from '../context.ts';
import { Tooltip } from '../parts/Tooltip.tsx';
import { AimArrow } from './AimArrow.tsx';
import { useDrag } from './useDrag.ts';
import type { Table } from './useTable.ts';

function enemyAt({ x, y }: Point): number | null {
  const target = document.elementsFromPoint(x, y).find((element) => element.hasAttribute('data-enemy'));
  return target ? Number(target.getAttribute('data-enemy')) : null;
}

function topOf(element: Element | null | undefined): Point | undefined {
  const box = element?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y };
}

/** Leaves a lifeless copy of a card to fly to the discard pile, so that the hand itself never waits for it. */
function flyAway(card: HTMLElement): void {
  const ghost = document.createElement('div');
  ghost.className = 'hand-card leaving';
  ghost.style.cssText = card.style.cssText;
  ghost.ariaHidden = 'true';
  ghost.append(...[...card.querySelectorAll('.card')].map((face) => face.cloneNode(true)));
  ghost.addEventListener('animationend', () => ghost.remove());
  card.closest('.hand')?.append(ghost);
}

function HandCard({ card, index, duel, table }: { card: DuelCard; index: number; duel: Duel; table: Table }) {
  const ui = useUi();
  const touch = useTouch();
  const ref = useRef<HTMLButtonElement>(null);
  const { uid } = card;
  const { cost, effects } = faceOf(ui.game, card);
  const { label, tips } = describeCard(ui, card);
  const picked = table.picked?.uid === uid;
  const affordable = cost <= duel.energy;
  const aimed = effects.some((effect) => 'to' in effect && effect.to === 'target');

  const { drag, handlers } = useDrag({
    click: () => table.pressCard(uid),
    move(at) {
      table.pick(uid);
      table.pointAt(enemyAt(at));
    },
    drop(at) {
      table.pointAt(null);
      const handTop = topOf(ref.current?.closest('.hand'))?.y ?? 0;
      if (at && at.y < handTop) table.play(uid, enemyAt(at) ?? undefined);
      else table.pick(null);
    },
  });

  useLayoutEffect(() => {
    const element = ref.current;
    return element ? () => flyAway(element) : undefined;
  }, []);

  const carried = drag && !aimed ? { translate: `${drag.to.x - drag.from.x}px ${drag.to.y - drag.from.y}px` } : {};
  return (
    <Tooltip tips={tips} side="beside">
      <button
        ref={ref}
        type="button"
        class="hand-card"
        style={{ '--index': index, '--count': duel.hand.length, ...carried }}
        aria-label={label}
        aria-pressed={picked}
        data-affordable={affordable}
        onPointerEnter={({ pointerType }) => pointerType === 'touch' || table.hoverCard(uid)}
        onPointerLeave={() => table.hoverCard(null)}
        {...handlers}
      >
        <span class="hand-lift">
          {picked && affordable && !drag && (
            <span class="hand-confirm">{ui.t(`table.confirm.${touch ? 'touch' : 'keys'}`)}</span>
          )}
          <DeckCard card={card} />
          {!touch && !picked && <kbd>{index + 1}</kbd>}
        </span>
      </button>
      {drag && aimed && <AimArrow from={topOf(ref.current) ?? drag.from} to={drag.to} />}
    </Tooltip>
  );
}

export function Hand({ duel, table }: { duel: Duel; table: Table }) {
  const { t } = useUi();
  return (
    <section class="hand" aria-label={t('table.hand')}>
      {duel.hand.map((card, index) => (
        <HandCard key={`${duel.round} ${card.uid}`} card={card} index={index} duel={duel} table={table} />
      ))}
    </section>
  );
}
