import { useUi } from '../context.ts';
import { Confirm } from '../parts/Confirm.tsx';
import { Creation } from './Creation.tsx';
import { heroName } from './heroText.ts';
import type { RosterTask } from './Roster.tsx';

interface RosterDialogProps {
  task: RosterTask;
  onCreated(): void;
  onClose(): void;
}

/** Goes beside the menu that holds the roster, which is inert meanwhile. */
export function RosterDialog({ task, onCreated, onClose }: RosterDialogProps) {
  const ui = useUi();
  const { t, game } = ui;
  if (task.kind === 'create') return <Creation onCreated={onCreated} onCancel={onClose} />;
  return (
    <Confirm
      question={t('roster.retireQuestion')}
      consequence={t('roster.retireCost', { name: heroName(ui, task.hero) })}
      action={t('roster.retire')}
      onConfirm={() => {
        game.send({ type: 'retireHero', id: task.hero.id });
        onClose();
      }}
      onCancel={onClose}
    />
  );
}
