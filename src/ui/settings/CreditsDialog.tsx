import './settings.css';
import credits from 'virtual:credits';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Panel } from '../parts/Panel.tsx';

export function CreditsDialog({ onClose }: { onClose(): void }) {
  const { t } = useUi();
  return (
    <Dialog name={t('about.heading')} onBack={onClose}>
      <Panel heading={t('about.heading')} class="about">
        <p class="note">{t('about.text')}</p>
        <ul lang="en" translate={false}>
          {credits.map(({ name, licence }) => (
            <li key={name}>
              {name.replace(/^@.*\//, '')} <small>{licence}</small>
            </li>
          ))}
        </ul>
        <div class="row">
          <Button onPress={() => window.open('licences.txt')}>{t('about.licences')}</Button>
          <Button first onPress={onClose}>
            {t('common.close')}
          </Button>
        </div>
      </Panel>
    </Dialog>
  );
}
