import { ticks } from '../../rules/units.ts';
import { useUi, useWatch } from '../context.ts';
import { wayText } from '../descent/descentText.ts';
import { Controls } from './Controls.tsx';

const HINT_MS = 9000;

/** What the way that the hero stands at is for; or the controls, for the first moments of a run and never over a fight. */
export function Hint() {
  const ui = useUi();
  const { t } = ui;
  const way = useWatch((game) => wayText(ui, game));
  const shown = useWatch(
    ({ world: { run, place } }) => run && run.ticks < ticks(HINT_MS) && place?.fights === 0 && !place.encounter,
  );
  if (way) return <p class="hint">{way}</p>;
  if (!shown) return null;
  return (
    <div class="hint">
      <Controls actions={['move', 'jump', 'drop']} />
      <p class="note">{t('controls.automatic')}</p>
    </div>
  );
}
