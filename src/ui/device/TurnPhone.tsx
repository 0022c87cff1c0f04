import './device.css';
import { canGoFullscreen, isFullscreen, setFullscreen } from '../../platform/fullscreen.ts';
import { isHeldUpright } from '../../platform/screen.ts';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';

/** It lies over the menus and leaves them as they are, so that turning back loses nothing. */
export function TurnPhone() {
  const { t, playback } = useUi();
  const isShown = useWatch(() => playback.shown.paused && isHeldUpright());
  // Full screen also turns the picture, for a player whose rotation is locked.
  const offersFullscreen = useWatch(() => canGoFullscreen() && !isFullscreen());
  if (!isShown) return null;
  return (
    <Dialog name={t('device.turn')}>
      <div class="turn-screen">
        <div class="turning-phone">
          <div class="hanging-lantern" />
        </div>
        <h2>{t('device.turn')}</h2>
        <p class="note">{t('device.turnNote')}</p>
        {offersFullscreen && <Button onPress={() => setFullscreen(true)}>{t('device.fullscreen')}</Button>}
      </div>
    </Dialog>
  );
}
