import './soundNotice.css';
import { isAudible } from '../../platform/audio/index.ts';
import { useControls, useUi, useWatch } from '../context.ts';

/** Some browsers do not count a pad's button as leave to make sound. It keeps out of the way of play. */
export function SoundNotice() {
  const { t, settings } = useUi();
  const { device } = useControls();
  const isDue = useWatch(({ screen, paused }) => {
    const { effects, music } = settings.values.volumes;
    return (screen === 'title' || paused) && effects + music > 0 && !isAudible();
  });
  if (device !== 'pad' || !isDue) return null;
  return (
    <p class="sound-notice" role="alert">
      {t('pad.soundNeedsKey')}
    </p>
  );
}
