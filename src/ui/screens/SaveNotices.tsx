import './saveNotices.css';
import type { Notice } from '../../app/saves/notices.ts';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';

const CURED_BY_RELOAD: readonly Notice[] = ['stale', 'newer'];

/** Over every screen, and never in the way of the keys: play goes on beneath. */
export function SaveNotices() {
  const { t, notices } = useUi();
  const shown = useWatch(() => notices.shown);
  return (
    <div class="save-notices">
      {shown.map((notice) => (
        <div key={notice} role="alert">
          <p>{t(`saves.${notice}`)}</p>
          {CURED_BY_RELOAD.includes(notice) && <Button onPress={() => location.reload()}>{t('saves.reload')}</Button>}
          <Button onPress={() => notices.dismiss(notice)}>{t('saves.dismiss')}</Button>
        </div>
      ))}
    </div>
  );
}
