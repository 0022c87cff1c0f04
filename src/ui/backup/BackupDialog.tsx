import './backup.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type CopiedText, toCopiedText } from '../../app/progress/copiedText.ts';
import { offerProgress, progressToShare } from '../../app/progress/downloads.ts';
import type { Progress } from '../../app/progress/progressFile.ts';
import { homeOf } from '../../app/seeds.ts';
import { share, shareable } from '../../platform/share.ts';
import { storageRisk } from '../../platform/storage/index.ts';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { CopyButton } from '../parts/CopyButton.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';
import { PASTE_HASH } from './PasteDialog.tsx';

interface Packed extends CopiedText {
  progress: Progress;
  toShare: ShareData | null;
}

/** Packed as the dialog opens: the clipboard and the share sheet will not wait for it after a press. */
function usePacked(): Packed | null {
  const { transfer, halt } = useUi();
  const [packed, setPacked] = useState<Packed | null>(null);
  useLayoutEffect(() => {
    async function pack(): Promise<void> {
      const progress = await transfer.gather();
      const copied = await toCopiedText(progress);
      setPacked({ ...copied, progress, toShare: shareable(progressToShare(progress), copied.text) });
    }
    pack().catch(halt);
  }, [transfer, halt]);
  return packed;
}

/** The ways to take progress out of this browser, and where its storage will not last, the steps to one that does. */
export function BackupDialog({ onClose }: { onClose(): void }) {
  const { t } = useUi();
  const packed = usePacked();
  const [isShareRefused, setShareRefused] = useState(false);
  const risk = storageRisk();
  const elsewhere = homeOf(location.href) + PASTE_HASH;

  async function shareNow(data: ShareData): Promise<void> {
    setShareRefused((await share(data)) === 'refused');
  }

  return (
    <PanelDialog name={t(risk ? 'backup.keep' : 'backup.heading')} onBack={onClose} class="backup" above>
      <ol>
        <li class="box">
          <p>{t('backup.steps.take')}</p>
          <div class="row" aria-busy={!packed}>
            {!packed && <span class="note">{t('backup.packing')}</span>}
            {packed && <CopyButton text={packed.text}>{t('backup.copy')}</CopyButton>}
            {packed?.toShare && (
              <Button onPress={() => packed.toShare && shareNow(packed.toShare)}>{t('backup.share')}</Button>
            )}
            {packed && <Button onPress={() => offerProgress(packed.progress)}>{t('backup.file')}</Button>}
          </div>
        </li>
        <li class="box">
          <p>{t(`backup.steps.go.${risk ?? 'anywhere'}`)}</p>
          {risk === 'frame' && <Button onPress={() => window.open(elsewhere)}>{t('backup.openTab')}</Button>}
          {(risk === 'frame' || risk === 'inApp') && <CopyButton text={elsewhere}>{t('copy.link')}</CopyButton>}
        </li>
        <li class="box">
          <p>{t('backup.steps.bring')}</p>
        </li>
      </ol>
      <div class="backup-foot">
        <p class="note beside" role="status">
          {isShareRefused && `${t('backup.shareRefused')} `}
          {packed && packed.leftOut > 0 && t('backup.leftOut', { count: packed.leftOut })}
        </p>
        <Button onPress={onClose}>{t('common.close')}</Button>
      </div>
    </PanelDialog>
  );
}
