import { useState } from 'preact/hooks';
import { reopenAsPlayer } from '../../app/progress/downloads.ts';
import type { Progress } from '../../app/progress/progressFile.ts';
import type { Setback } from '../../app/progress/transfer.ts';
import { MOST_REPLACED } from '../../platform/storage/index.ts';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';
import { Holdings } from './Holdings.tsx';
import { timeText } from './progressText.ts';

export interface Proposal {
  /** From a file, from what an earlier import replaced, or with something restored that was set aside. */
  source: 'file' | 'replaced' | 'recovery';
  incoming: Progress;
  current: Progress;
}

interface ImportDialogProps extends Proposal {
  onSetback(setback: Setback): void;
  onCancel(): void;
}

/** Sets what would come beside what would go, and asks. The focus starts on Cancel. */
export function ImportDialog({ source, incoming, current, onSetback, onCancel }: ImportDialogProps) {
  const { t, language, transfer } = useUi();
  const [isWriting, setWriting] = useState(false);
  const isRecovery = source === 'recovery';
  const consequence = isRecovery
    ? t('progress.recovery.consequence')
    : t('progress.consequence', { most: MOST_REPLACED });

  async function replace(): Promise<void> {
    if (isWriting) return;
    setWriting(true);
    const setback = await transfer.replaceWith(incoming);
    if (setback) onSetback(setback);
    else reopenAsPlayer();
  }

  function cancel(): void {
    if (!isWriting) onCancel();
  }

  return (
    <PanelDialog name={t(`progress.ask.${source}`)} description={consequence} onBack={cancel} class="import" above>
      <div class="exchange">
        <Holdings heading={t('progress.here')} progress={current} />
        <Holdings
          heading={t(`progress.from.${source}`, { time: timeText(language.code, incoming.exportedAt) })}
          progress={incoming}
        />
      </div>
      <p class="note">{consequence}</p>
      <div class="row">
        <Button first onPress={cancel}>
          {t('common.cancel')}
        </Button>
        <Button tone={isRecovery ? 'primary' : 'danger'} onPress={replace}>
          {isRecovery ? t('progress.restore') : t('progress.replace')}
        </Button>
      </div>
    </PanelDialog>
  );
}
