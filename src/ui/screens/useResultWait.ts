import { useLayoutEffect, useState } from 'preact/hooks';
import { useUi } from '../context.ts';

/** Whether the result waits for its reader, and the way to ask it to. Its countdown is in ticks, so they are withheld. */
export function useResultWait(): [isWaiting: boolean, wait: () => void] {
  const { game, settings } = useUi();
  const [isWaiting, setWaiting] = useState(settings.values.resultWaits);
  useLayoutEffect(() => {
    game.clock.awaitsReader = isWaiting;
    return () => {
      game.clock.awaitsReader = false;
    };
  }, [game, isWaiting]);
  return [isWaiting, () => setWaiting(true)];
}
