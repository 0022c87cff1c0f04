import './device.css';
import { useEffect, useState } from 'preact/hooks';
import { canGoFullscreen, isFullscreen, setFullscreen } from '../../platform/fullscreen.ts';
import { isHeldUpright } from '../../platform/screen.ts';
import { usePolled, useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';

/** It lies over the menus and leaves them as they are, so that turning back loses nothing. */
export function TurnPhone() {
  const { t, playback, settings } = useUi();
  const isDue = usePolled(() => playback.shown.paused && settings.values.upright === 'ask' && isHeldUpright());
  // A frame late, so that it opens after the pause menu: the menu that opens last takes the presses.
  const [isShown, setShown] = useState(false);
  useEffect(() => setShown(isDue), [isDue]);
  // Full screen also turns the picture, for a player whose rotation is locked.
  const offersFullscreen = usePolled(() => isDue && canGoFullscreen() && !isFullscreen());
  if (!isDue || !isShown) return null;
  return (
    <Dialog name={t('device.turn')}>
      <div class="turn-screen">
        <div class="turning-phone">
          <div class="hanging-lantern" />
        </div>
        <h2>{t('device.turn')}</h2>
        <p class="note">{t('device.turnNote')}</p>
        <div class="turn-choices">
          <p class="note">{t('device.cannotTurn')}</p>
          <Button tone="primary" onPress={() => settings.change({ upright: 'turn' })}>
            {t('device.drawSideways')}
          </Button>
          <Button onPress={() => settings.change({ upright: 'stay' })}>{t('device.playUpright')}</Button>
          {offersFullscreen && <Button onPress={() => setFullscreen(true)}>{t('device.fullscreen')}</Button>}
        </div>
      </div>
    </Dialog>
  );
}
