import { ticks } from '../../rules/units.ts';
import { useUi, useWatch } from '../context.ts';
import { Controls } from './Controls.tsx';

const HINT_MS = 9000;

/** The controls, for the first moments of a run and never over a fight. */
export function Hint() {
  const { t } = useUi();
  const shown = useWatch(({ world: { run, place } }) => run && run.ticks < ticks(HINT_MS) && place?.fights === 0);
  if (!shown) return null;
  return (
    <div class="hint">
      <Controls actions={['move', 'jump', 'drop']} />
      <p class="note">{t('controls.automatic')}</p>
    </div>
  );
}
