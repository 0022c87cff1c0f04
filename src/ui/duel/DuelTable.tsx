import './table.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { actNumbered } from '../../content/index.ts';
import type { Duel } from '../../entities/index.ts';
import { PickedAloud } from '../access/PickedAloud.tsx';
import { useNews, useUi } from '../context.ts';
import { duelHeading } from '../descent/descentText.ts';
import { useLayer } from '../focus/useLayer.ts';
import { Heading } from '../parts/Panel.tsx';
import { EndTurn, Energy, SpeedButton } from './Controls.tsx';
import { Dice } from './Dice.tsx';
import { Fighters } from './Fighters.tsx';
import { Hand } from './Hand.tsx';
import { Inspector, type Page, PileButton } from './Piles.tsx';
import { PotionBelt } from './PotionBelt.tsx';
import { isRingEnding } from './ring.ts';
import { TokenStrip } from './Tokens.tsx';
import { TurnEcho } from './TurnEcho.tsx';
import { useForecast } from './useForecast.ts';
import { useHowTo } from './useHowTo.ts';
import { useTable } from './useTable.ts';
import { useTableKeys } from './useTableKeys.ts';

function TurnHeading({ duel }: { duel: Duel }) {
  const ui = useUi();
  const howToPlay = useHowTo('hint');
  const [heading, subheading] = duelHeading(ui, ui.game, duel);
  const isUntouched = duel.phase === 'hero' && duel.round === 1 && duel.played.length === 0;
  // An elite or a boss is so tall that its intent takes the hint's place, and after the first act the relics do.
  const hasRoom = ['duel', 'bell'].includes(duel.kind) && ui.game.world.run?.act === actNumbered(ui.game.content, 1).id;
  // It takes the round's line, since a tall enemy's intent reaches a third.
  const note = isUntouched && hasRoom ? howToPlay : subheading;
  return (
    <header class="turn">
      <Heading key={heading}>{heading}</Heading>
      {note && <p class="note">{note}</p>}
    </header>
  );
}

function OpenTable({ duel }: { duel: Duel }) {
  const { t } = useUi();
  const table = useTable(duel);
  const forecast = useForecast(table.choice);
  const [page, setPage] = useState<Page | null>(null);
  const { onKey, isHolding } = useTableKeys(duel, table, () => inspect('draw'));
  const ref = useLayer({ autoFocus: false, onKey });

  // A card that is played takes the focus with it, and a screen reader would lose its place.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  });

  function inspect(next: Page): void {
    table.putDown();
    setPage(next);
  }

  function pressBackground(): void {
    table.putDown();
    table.hurry();
  }

  // The other button counts even in mid-drag, when it comes as no press of its own. A long press has none.
  function cancelByOtherButton({ button }: MouseEvent): void {
    if (button === 2) table.putDown();
  }

  return (
    <>
      <div
        ref={ref}
        class="table"
        role="application"
        aria-label={t('spoken.table')}
        tabIndex={-1}
        data-kind={duel.kind}
        data-phase={duel.phase}
        data-ending={isRingEnding(duel)}
        data-spent={table.isSpent}
        data-warned={table.isWarned}
        onMouseDownCapture={cancelByOtherButton}
      >
        <div class="table-background" onPointerDown={pressBackground} />
        <TurnHeading duel={duel} />
        <Fighters duel={duel} table={table} forecast={forecast} />
        <div class="table-side left">
          <Dice duel={duel} forecast={forecast} />
          <Energy duel={duel} />
          <PileButton duel={duel} pile="draw" onOpen={inspect} />
        </div>
        <Hand duel={duel} table={table} isHolding={isHolding} />
        <div class="table-side right">
          <TurnEcho duel={duel} forecast={forecast} onOpen={() => inspect('echo')} />
          <EndTurn duel={duel} table={table} />
          <PileButton duel={duel} pile="discard" onOpen={inspect} />
        </div>
        <PickedAloud duel={duel} table={table} forecast={forecast} />
        <PotionBelt table={table} />
        <TokenStrip onOpen={() => inspect('relics')} />
        <div class="table-tools">
          {duel.exhaustPile.length > 0 && <PileButton duel={duel} pile="exhaust" onOpen={inspect} />}
          {duel.kind !== 'bell' && <SpeedButton />}
          <PileButton duel={duel} pile="deck" onOpen={inspect} />
        </div>
      </div>
      {page && <Inspector duel={duel} page={page} onClose={() => setPage(null)} />}
    </>
  );
}

export function DuelTable() {
  const { world, changes } = useUi().game;
  useNews(changes);
  return world.run?.duel ? <OpenTable duel={world.run.duel} /> : null;
}
