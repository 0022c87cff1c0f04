import './settings.css';
import credits from 'virtual:credits';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';

export function CreditsDialog({ onClose }: { onClose(): void }) {
  const { t } = useUi();
  return (
    <PanelDialog name={t('about.heading')} onBack={onClose} class="about" above>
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
    </PanelDialog>
  );
}
