import { useLayoutEffect, useState } from 'preact/hooks';
import type { Spoken } from '../../app/view/speech.ts';
import { useUi } from '../context.ts';
import { useLaterWords } from '../useLaterWords.ts';
import { lineText } from './lineText.ts';

/** Talks to a menu's keeper as it opens. Returns what they say, if anything, which counts as read when it closes. */
export function useKeeperLine(keeper: string | undefined): string | undefined {
  const ui = useUi();
  const { game } = ui;
  const [own, setOwn] = useState<Spoken>();
  const isWorded = useLaterWords();
  useLayoutEffect(() => {
    if (!keeper) return undefined;
    game.send({ type: 'talk', person: keeper });
    const spoken = game.speech.bringForward(keeper);
    setOwn(spoken);
    return spoken && (() => game.speech.dismiss(spoken));
  }, [game, keeper]);
  return own && isWorded ? lineText(ui, own.line) : undefined;
}
