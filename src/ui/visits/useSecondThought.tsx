import { useState } from 'preact/hooks';
import { type OpenOption, type Yield, yieldsOf } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { Confirm } from '../parts/Confirm.tsx';
import { isForNothing, warningsOf } from './yieldText.ts';

/** A campfire or an event serves once, so a choice that at its best would give nothing is asked about first. */
export function useSecondThought(options: readonly OpenOption[], onChoose: (index: number) => void) {
  const ui = useUi();
  const { t, game } = ui;
  const [doubt, setDoubt] = useState<{ index: number; atBest: Yield[] } | null>(null);

  function choose(index: number): void {
    const option = options[index];
    const atBest = option && !option.refusal ? yieldsOf(game, [...option.effects, ...(option.roll?.pass ?? [])]) : [];
    if (isForNothing(atBest)) setDoubt({ index, atBest });
    else onChoose(index);
  }

  const question = doubt && (
    <Confirm
      question={t('visit.forNothing.question')}
      consequence={warningsOf(ui, doubt.atBest)}
      action={t('visit.forNothing.choose')}
      onConfirm={() => {
        setDoubt(null);
        onChoose(doubt.index);
      }}
      onCancel={() => setDoubt(null)}
    />
  );
  return { choose, question };
}
