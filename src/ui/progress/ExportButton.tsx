import { offerProgress } from '../../app/progress/downloads.ts';
import { isInApp } from '../../platform/storage/index.ts';
import { BackupDialog } from '../backup/BackupDialog.tsx';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { DialogButton } from '../parts/Dialog.tsx';

/** Another app's browser drops a download without a word, so there it opens the other ways out. */
export function ExportButton() {
  const { t, transfer } = useUi();
  const label = t('progress.export');
  if (isInApp()) return <DialogButton opens={(close) => <BackupDialog onClose={close} />}>{label}</DialogButton>;
  return <Button onPress={() => transfer.gather().then(offerProgress)}>{label}</Button>;
}
