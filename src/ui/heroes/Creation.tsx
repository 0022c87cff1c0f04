import './creation.css';
import { useState } from 'preact/hooks';
import type { Lineage } from '../../entities/index.ts';
import { useUi, useWatch } from '../context.ts';
import { PanelDialog } from '../parts/Dialog.tsx';
import { DiceStep } from './DiceStep.tsx';
import { LineageStep } from './LineageStep.tsx';

interface CreationProps {
  onCreated(): void;
  onCancel(): void;
}

/** Two steps: who the hero is, then the dice and a name. Going back and forth keeps both. */
export function Creation({ onCreated, onCancel }: CreationProps) {
  const { t, game } = useUi();
  const draft = useWatch(({ world }) => world.home.draft);
  const [lineage, setLineage] = useState((): Lineage => {
    const { class: id, gender, race } = draft ?? game.content.readyMadeHero;
    return { class: id, gender, race };
  });
  const [step, setStep] = useState<'lineage' | 'freshDice' | 'keptDice'>('lineage');
  const [name, setName] = useState('');
  const back = (): void => setStep('lineage');

  function goToDice(): void {
    setStep(draft ? 'keptDice' : 'freshDice');
    game.send({ type: 'rollHero', keepDice: true, ...lineage });
  }

  function create(): void {
    game.send({ type: 'createHero', name });
    onCreated();
  }

  return (
    <PanelDialog
      key={step}
      name={t('creation.heading')}
      onBack={step === 'lineage' ? onCancel : back}
      class="wide creation"
      placesHeading
      above
    >
      {step === 'lineage' || !draft ? (
        <LineageStep lineage={lineage} onChange={setLineage} onNext={goToDice} onCancel={onCancel} />
      ) : (
        <DiceStep
          draft={draft}
          fresh={step === 'freshDice'}
          name={name}
          onName={setName}
          onBack={back}
          onCreate={create}
        />
      )}
    </PanelDialog>
  );
}
