import { useTouch, useUi } from '../context.ts';
import { Controls, DUEL_CONTROLS, FIGHT_CONTROLS } from '../screens/Controls.tsx';

export function ControlsTab() {
  const { t } = useUi();
  return (
    <>
      <Controls actions={FIGHT_CONTROLS} />
      <p class="note">{t(useTouch() ? 'controls.moreTouch' : 'controls.more')}</p>
      <p class="note">{t('controls.automatic')}</p>
      <Controls actions={DUEL_CONTROLS} />
    </>
  );
}
