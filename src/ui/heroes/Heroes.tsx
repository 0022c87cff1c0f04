import { useState } from 'preact/hooks';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';
import { Creation } from './Creation.tsx';
import { Roster } from './Roster.tsx';

/** The title's roster. With no heroes it is creation itself, and a new hero walks straight into the village. */
export function Heroes({ onClose }: { onClose(): void }) {
  const { t, game } = useUi();
  const [hadHeroes] = useState(game.world.home.heroes.length > 0);
  const enterVillage = (): void => game.send({ type: 'enterVillage' });
  if (!hadHeroes) return <Creation onCreated={enterVillage} onCancel={onClose} />;
  return (
    <PanelDialog name={t('roster.heading')} onBack={onClose} class="heroes" above>
      <Roster onCreated={enterVillage} />
      <Button onPress={onClose}>{t('common.close')}</Button>
    </PanelDialog>
  );
}
