import { useLayoutEffect, useState } from 'preact/hooks';
import { isShortcut, isTyping } from '../../platform/input/index.ts';
import { useUi } from '../context.ts';

export function isBagKey(code: string): boolean {
  return code === 'KeyI' || code === 'KeyB';
}

/** Lets I or B pause the game. Returns whether that is how the present pause began. */
export function useBagKey(): boolean {
  const { game } = useUi();
  const [asked, setAsked] = useState(false);
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // A key that a menu has used may be the very one that closed the bag.
      if (!isBagKey(event.code) || event.defaultPrevented || event.repeat || isTyping(event) || isShortcut(event))
        return;
      if (game.paused || game.screen === 'title' || game.world.run?.ending) return;
      game.setPaused(true);
      setAsked(true);
    }
    window.addEventListener('keydown', onKeyDown);
    const stop = game.pauses.listen(() => setAsked(false));
    return () => {
      window.removeEventListener('keydown', onKeyDown);
      stop();
    };
  }, [game]);
  return asked;
}
