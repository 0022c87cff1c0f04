import './table.css';
import { useState } from 'preact/hooks';
import type { Duel } from '../../entities/index.ts';
import { useTouch, useUi, useWatch } from '../context.ts';
import { duelHeading } from '../descent/descentText.ts';
import { useLayer } from '../focus/useLayer.ts';
import { Button } from '../parts/Button.tsx';
import { Heading } from '../parts/Panel.tsx';
import { Fighters } from './Fighters.tsx';
import { Hand } from './Hand.tsx';
import { Energy, PileButton, PileDialog, type PileName } from './Piles.tsx';
import { useTable } from './useTable.ts';

function OpenTable({ duel }: { duel: Duel }) {
  const ui = useUi();
  const { t } = ui;
  const [heading, subheading] = duelHeading(ui, ui.game, duel);
  const touch = useTouch();
  const table = useTable(duel);
  const ref = useLayer({ guarded: true, autoFocus: false, onKey: table.onKey });
  const [openPile, setOpenPile] = useState<PileName | null>(null);
  const piles = { draw: duel.drawPile, discard: duel.discardPile };
  const isUntouched = duel.phase === 'hero' && duel.round === 1 && duel.discardPile.length === 0;
  // A boss is so tall that its intent takes the hint's place.
  const isCrowded = duel.kind === 'boss';

  function pressBackground(): void {
    table.pick(null);
    table.hurry();
  }

  return (
    <>
      <div ref={ref} class="table" data-phase={duel.phase} data-spent={duel.energy === 0}>
        <div class="table-background" onPointerDown={pressBackground} />
        <header class="turn" aria-live="polite">
          <Heading key={duel.phase}>{heading}</Heading>
          {subheading && <p class="note">{subheading}</p>}
          {isUntouched && !isCrowded && <p class="note">{t(`table.hint.${touch ? 'touch' : 'keys'}`)}</p>}
        </header>
        <Fighters duel={duel} table={table} />
        <div class="table-side left">
          <Energy energy={duel.energy} />
          <PileButton pile="draw" count={piles.draw.length} onOpen={setOpenPile} />
        </div>
        <Hand duel={duel} table={table} />
        <div class="table-side right">
          <Button tone="primary" onPress={table.endTurn}>
            {t('table.endTurn')}
            {!touch && (
              <span aria-hidden="true">
                <kbd>{t('controls.endTurn.keys')}</kbd>
              </span>
            )}
          </Button>
          <PileButton pile="discard" count={piles.discard.length} onOpen={setOpenPile} />
        </div>
      </div>
      {openPile && <PileDialog pile={openPile} cards={piles[openPile]} onClose={() => setOpenPile(null)} />}
    </>
  );
}

export function DuelTable() {
  const { world } = useUi().game;
  // The pacing's tick count is not shown, and would render the table on every frame.
  useWatch(() => ({ ...world.run?.duel, phaseTicks: 0 }));
  return world.run?.duel ? <OpenTable duel={world.run.duel} /> : null;
}
