import './map.css';
import { useLayoutEffect } from 'preact/hooks';
import { isShortcut } from '../../platform/input/index.ts';
import { useTouch, useUi } from '../context.ts';

export const MAP_KEY = 'KeyM';

/** Lies over the canvas's minimap. For as long as it is there, M presses it too. */
export function MapButton({ onOpen }: { onOpen(): void }) {
  const { t } = useUi();
  const touch = useTouch();
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // A key that a menu has used may be the very one that closed the map.
      if (event.code === MAP_KEY && !event.defaultPrevented && !event.repeat && !isShortcut(event)) onOpen();
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [onOpen]);
  // A tap makes no click while the other thumb is on the stick.
  return (
    <button
      type="button"
      class="map-button"
      aria-label={t('map.name')}
      onClick={onOpen}
      onPointerUp={({ isPrimary }) => isPrimary || onOpen()}
    >
      {!touch && <kbd>{t('controls.map.keys')}</kbd>}
    </button>
  );
}
