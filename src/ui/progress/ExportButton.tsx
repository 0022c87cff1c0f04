import { useState } from 'preact/hooks';
import { offerProgress } from '../../app/progress/downloads.ts';
import { isInApp } from '../../platform/storage/index.ts';
import { BackupDialog } from '../backup/BackupDialog.tsx';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';

/** Another app's browser drops a download without a word, so there it opens the other ways out. */
export function ExportButton() {
  const { t, transfer } = useUi();
  const [isChoosing, setChoosing] = useState(false);
  function exportAll(): void {
    if (isInApp()) setChoosing(true);
    else void transfer.gather().then(offerProgress);
  }
  return (
    <>
      <Button onPress={exportAll}>{t('progress.export')}</Button>
      {isChoosing && <BackupDialog onClose={() => setChoosing(false)} />}
    </>
  );
}
