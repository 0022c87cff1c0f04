import { useUi } from '../context.ts';
import { DialogButton } from '../parts/Dialog.tsx';
import { SettingRow } from '../progress/SettingRow.tsx';
import { BackupDialog } from './BackupDialog.tsx';
import { PasteDialog } from './PasteDialog.tsx';

export function BackupRow() {
  const { t } = useUi();
  return (
    <SettingRow name={t('backup.row.name')} help={t('backup.row.help')}>
      <div class="backup-buttons">
        <DialogButton opens={(close) => <BackupDialog onClose={close} />}>{t('backup.send')}</DialogButton>
        <DialogButton opens={(close) => <PasteDialog onClose={close} />}>{t('backup.paste')}</DialogButton>
      </div>
    </SettingRow>
  );
}
