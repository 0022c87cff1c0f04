import { useLayoutEffect, useState } from 'preact/hooks';
import { usableInReach } from '../../systems/queries.ts';
import { useUi } from '../context.ts';
import { descentOf, leftBehind } from './descent.ts';

/** What the descent has halted for, in place of the pause menu. */
export interface Halt {
  reason: 'map' | 'goingHome' | null;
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
      const [descent, usable] = [descentOf(game), usableInReach(game)];
      const mustAsk = usable?.kind === 'exit' && usable.ready && descent !== null && leftBehind(descent) !== null;
      if (mustAsk) begin('goingHome');
      return mustAsk;
    };
  }, [game, input]);

  return { reason, begin, end: () => game.setPaused(false) };
}
