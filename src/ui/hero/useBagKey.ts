import { useState } from 'preact/hooks';
import { useListener, useUi } from '../context.ts';
import { useShortcut } from '../focus/useShortcut.ts';

/** Lets the bag's key pause the game. Returns whether that is how the present pause began, and a way to do the same. */
export function useBagKey(): [boolean, () => void] {
  const { game } = useUi();
  const [asked, setAsked] = useState(false);
  function openBag(): void {
    if (game.paused || game.screen === 'title' || game.world.run?.ending) return;
    game.setPaused(true);
    setAsked(true);
  }
  useShortcut('bag', openBag);
  useListener(game.pauses, () => setAsked(false));
  return [asked, openBag];
}
