import { useState } from 'preact/hooks';
import { hasSomethingToLose, isReminderDue, noteReminded } from '../../app/progress/reminder.ts';
import { isInstalledInSafari, storageRisk } from '../../platform/storage/index.ts';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { BackupDialog } from './BackupDialog.tsx';
import { PASTE_HASH, PasteDialog } from './PasteDialog.tsx';

/**
 * Between runs. Where storage will not last, it leads a player who has something to lose to a backup. A game that was
 * just installed has storage of its own, and it leads that player to paste the backup in.
 */
export function StorageNotice() {
  const { t, game } = useUi();
  const [risk] = useState(storageRisk);
  const [isDue, setDue] = useState(() => isReminderDue(Date.now()));
  const [open, setOpen] = useState<'backup' | 'paste' | null>(location.hash === PASTE_HASH ? 'paste' : null);
  const offer = useWatch(({ world, screen }) => {
    if (game.isPractice || (world.run && screen !== 'result')) return null;
    if (hasSomethingToLose(world)) return risk && 'backup';
    return screen === 'title' && !world.home.guest && isInstalledInSafari() ? 'paste' : null;
  });

  function answer(next: typeof open): void {
    noteReminded(Date.now());
    setDue(false);
    setOpen(next);
  }

  function close(): void {
    setOpen(null);
    if (location.hash === PASTE_HASH) history.replaceState(null, '', location.pathname + location.search);
  }

  return (
    <>
      {isDue && offer && !open && (
        <div role="alert" data-notice="storage">
          <p>{t(`backup.notice.${offer === 'paste' ? 'installed' : risk}`)}</p>
          <Button tone="primary" onPress={() => answer(offer)}>
            {t(offer === 'paste' ? 'backup.paste' : 'backup.keep')}
          </Button>
          <Button onPress={() => answer(null)}>{t('backup.later')}</Button>
        </div>
      )}
      {open === 'backup' && <BackupDialog onClose={close} />}
      {open === 'paste' && <PasteDialog onClose={close} />}
    </>
  );
}
