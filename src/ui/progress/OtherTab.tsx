import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Panel } from '../parts/Panel.tsx';

/** In place of all menus once another tab has taken the slot, since nothing done here would be kept. */
export function OtherTab() {
  const { t } = useUi();
  return (
    <Dialog name={t('otherTab.heading')} onBack={() => {}}>
      <Panel heading={t('otherTab.heading')} class="confirm">
        <p role="alert">{t('saves.stale')}</p>
        <div class="row">
          <Button tone="primary" first onPress={() => location.reload()}>
            {t('otherTab.playHere')}
          </Button>
        </div>
      </Panel>
    </Dialog>
  );
}
