import './soundNotice.css';
import { isAudible } from '../../platform/audio/index.ts';
import { useControls, usePolled, useUi } from '../context.ts';

function Notice() {
  const { t, settings } = useUi();
  const isDue = usePolled(({ screen, paused }) => {
    const { effects, music } = settings.values.volumes;
    return (screen === 'title' || paused) && effects + music > 0 && !isAudible();
  });
  if (!isDue) return null;
  return (
    <p class="sound-notice" role="alert">
      {t('pad.soundNeedsKey')}
    </p>
  );
}

/** Some browsers do not count a pad's button as leave to make sound. It keeps out of the way of play. */
export function SoundNotice() {
  return useControls().device === 'pad' ? <Notice /> : null;
}
