import './settings.css';
import { AssistsTab } from '../access/AssistsTab.tsx';
import { ComfortTab } from '../access/ComfortTab.tsx';
import { useUi } from '../context.ts';
import { DeviceTab } from '../device/DeviceTab.tsx';
import { Button } from '../parts/Button.tsx';
import { DialogButton, PanelDialog } from '../parts/Dialog.tsx';
import { lazily } from '../parts/lazily.tsx';
import { Heading } from '../parts/Panel.tsx';
import { Tabs } from '../parts/Tabs.tsx';
import { ProgressTab } from '../progress/ProgressTab.tsx';
import { ControlsTab } from './ControlsTab.tsx';
import { CreditsDialog } from './CreditsDialog.tsx';
import { SoundTab } from './SoundTab.tsx';

const LanguageTab = lazily(async () => (await import('./LanguageTab.tsx')).LanguageTab);
const ModsTab = lazily(async () => (await import('../mods/ModsTab.tsx')).ModsTab);

/** Opened from the title and from the pause menu. A change takes effect, and is stored, at once. */
export function SettingsDialog({ onClose }: { onClose(): void }) {
  const { t } = useUi();
  return (
    <PanelDialog name={t('settings.heading')} onBack={onClose} class="settings" placesHeading above>
      <header>
        <Heading>{t('settings.heading')}</Heading>
        <DialogButton opens={(close) => <CreditsDialog onClose={close} />}>{t('about.heading')}</DialogButton>
        <Button onPress={onClose}>{t('common.close')}</Button>
      </header>
      <Tabs
        first
        tabs={[
          { name: t('pause.sound'), content: <SoundTab /> },
          { name: t('controls.heading'), content: <ControlsTab /> },
          { name: t('device.heading'), content: <DeviceTab /> },
          { name: t('language.tab'), content: <LanguageTab /> },
          { name: t('assists.tab'), content: <AssistsTab /> },
          { name: t('comfort.tab'), content: <ComfortTab /> },
          { name: t('modsTab'), content: <ModsTab /> },
          { name: t('progress.tab'), content: <ProgressTab /> },
        ]}
      />
    </PanelDialog>
  );
}
