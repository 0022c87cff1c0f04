import { useLayoutEffect, useState } from 'preact/hooks';
import { useListener, useUi } from '../context.ts';

/** Whether the result waits for its reader, and the way to ask it to. Its countdown is in ticks, so they are withheld. */
export function useResultWait(): [isWaiting: boolean, wait: () => void] {
  const { game, settings, controls } = useUi();
  const [isWaiting, setWaiting] = useState(settings.values.resultWaits);
  useLayoutEffect(() => {
    game.clock.awaitsReader = isWaiting;
    return () => {
      game.clock.awaitsReader = false;
    };
  }, [game, isWaiting]);

  // Any sign of a reader counts, even a press that the guard ignores. A key that is still held from the fight is none.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ['pointerdown', 'pointermove', 'wheel'])
      window.addEventListener(type, () => setWaiting(true), options);
    window.addEventListener('keydown', ({ repeat }) => repeat || setWaiting(true), options);
    return () => listening.abort();
  }, []);
  useListener(controls.padPresses, ({ repeat }) => repeat || setWaiting(true));
  return [isWaiting, () => setWaiting(true)];
}
