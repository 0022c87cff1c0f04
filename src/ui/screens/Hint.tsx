import { useUi, useWatch } from '../context.ts';
import { wayText } from '../descent/descentText.ts';

/** What the way that the hero stands at is for. */
export function Hint() {
  const ui = useUi();
  const way = useWatch((game) => wayText(ui, game));
  return way ? <p class="hint">{way}</p> : null;
}
