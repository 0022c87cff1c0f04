import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';

/** In place of all menus once another tab has taken the slot, since nothing done here would be kept. */
export function OtherTab() {
  const { t } = useUi();
  return (
    <PanelDialog name={t('otherTab.heading')} onBack={() => {}} class="confirm">
      <p role="alert">{t('saves.stale')}</p>
      <div class="row">
        <Button tone="primary" first onPress={() => location.reload()}>
          {t('otherTab.playHere')}
        </Button>
      </div>
    </PanelDialog>
  );
}
