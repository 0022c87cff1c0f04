import { useState } from 'preact/hooks';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Panel } from '../parts/Panel.tsx';
import { Creation } from './Creation.tsx';
import { Roster, type RosterTask } from './Roster.tsx';
import { RosterDialog } from './RosterDialog.tsx';

/** The title's roster. With no heroes it is creation itself, and a new hero walks straight into the village. */
export function Heroes({ onClose }: { onClose(): void }) {
  const { t, game } = useUi();
  const [hadHeroes] = useState(game.world.home.heroes.length > 0);
  const [task, setTask] = useState<RosterTask | null>(null);
  const enterVillage = (): void => game.send({ type: 'enterVillage' });
  if (!hadHeroes) return <Creation onCreated={enterVillage} onCancel={onClose} />;
  return (
    <>
      <Dialog name={t('roster.heading')} onBack={onClose}>
        <Panel heading={t('roster.heading')} class="heroes">
          <Roster onTask={setTask} />
          <Button onPress={onClose}>{t('common.close')}</Button>
        </Panel>
      </Dialog>
      {task && <RosterDialog task={task} onCreated={enterVillage} onClose={() => setTask(null)} />}
    </>
  );
}
