import { useLayoutEffect, useState } from 'preact/hooks';
import { useListener, useUi } from '../context.ts';
import { narrate } from './narration.ts';

/** Enough to look back over a whole round. */
const KEPT = 24;

/** A log for screen readers. It is outside every menu, since a menu beneath another is inert, and so silent. */
export function Narrator() {
  const ui = useUi();
  const [entries, setEntries] = useState<{ serial: number; text: string }[]>([]);
  // What was told in one language would be read in the other's voice.
  useLayoutEffect(() => setEntries([]), [ui.language.code]);
  useListener(ui.game.events, (events) => {
    // Only a run's result outlasts it.
    if (events.some(({ type }) => type === 'runEnded')) setEntries([]);
    const text = narrate(ui, ui.game, events).join(' ');
    if (text) setEntries((told) => [...told, { serial: (told.at(-1)?.serial ?? 0) + 1, text }].slice(-KEPT));
  });
  return (
    <div class="spoken" role="log" aria-live="polite" aria-label={ui.t('spoken.log')}>
      {entries.map(({ serial, text }) => (
        <p key={serial}>{text}</p>
      ))}
    </div>
  );
}
