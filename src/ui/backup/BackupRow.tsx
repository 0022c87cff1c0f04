import { useState } from 'preact/hooks';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { SettingRow } from '../progress/SettingRow.tsx';
import { BackupDialog } from './BackupDialog.tsx';
import { PasteDialog } from './PasteDialog.tsx';

export function BackupRow() {
  const { t } = useUi();
  const [open, setOpen] = useState<'backup' | 'paste' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <SettingRow name={t('backup.row.name')} help={t('backup.row.help')}>
      <div class="backup-buttons">
        <Button onPress={() => setOpen('backup')}>{t('backup.send')}</Button>
        <Button onPress={() => setOpen('paste')}>{t('backup.paste')}</Button>
      </div>
      {open === 'backup' && <BackupDialog onClose={close} />}
      {open === 'paste' && <PasteDialog onClose={close} />}
    </SettingRow>
  );
}
