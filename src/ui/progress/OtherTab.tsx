import './otherTab.css';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Panel } from '../parts/Panel.tsx';

/** Covers a game whose slot another tab has taken. It cannot be dismissed, since nothing done here would be kept. */
export function OtherTab() {
  const { t, notices } = useUi();
  const isStale = useWatch(() => notices.wasGiven('stale'));
  if (!isStale) return null;
  return (
    <div class="other-tab">
      <Dialog name={t('otherTab.heading')} onBack={() => {}}>
        <Panel heading={t('otherTab.heading')} class="confirm">
          <p role="alert">{t('saves.stale')}</p>
          <Button tone="primary" first onPress={() => location.reload()}>
            {t('otherTab.playHere')}
          </Button>
        </Panel>
      </Dialog>
    </div>
  );
}
