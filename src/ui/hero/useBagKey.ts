import { useLayoutEffect, useState } from 'preact/hooks';
import { useUi } from '../context.ts';
import { useShortcut } from '../focus/useShortcut.ts';

/** Lets the bag's key pause the game. Returns whether that is how the present pause began. */
export function useBagKey(): boolean {
  const { game } = useUi();
  const [asked, setAsked] = useState(false);
  useShortcut('bag', () => {
    if (game.paused || game.screen === 'title' || game.world.run?.ending) return;
    game.setPaused(true);
    setAsked(true);
  });
  useLayoutEffect(() => game.pauses.listen(() => setAsked(false)), [game]);
  return asked;
}
