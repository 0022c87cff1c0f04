import { useLayoutEffect, useState } from 'preact/hooks';
import { useUi } from '../context.ts';
import { descentOf } from './descent.ts';
import { type Way, wayToAskAbout } from './leaving.ts';

/** What the descent has halted for, in place of the pause menu. */
export interface Halt {
  reason: 'map' | Way | null;
  begin(reason: Halt['reason']): void;
  end(): void;
}

export function useHalt(): Halt {
  const { game, input } = useUi();
  const [reason, setReason] = useState<Halt['reason']>(null);

  function begin(next: Halt['reason']): void {
    game.setPaused(true);
    setReason(next);
  }

  useLayoutEffect(() => game.pauses.listen(() => setReason(null)), [game]);
  useLayoutEffect(() => {
    input.takesInteract = () => {
      const descent = descentOf(game);
      const way = descent && wayToAskAbout(descent);
      if (way) begin(way);
      return way !== null;
    };
  }, [game, input]);

  return { reason, begin, end: () => game.setPaused(false) };
}
