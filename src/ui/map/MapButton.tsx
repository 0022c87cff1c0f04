import './map.css';
import { useUi } from '../context.ts';
import { useShortcut } from '../focus/useShortcut.ts';
import { KeyCap } from '../parts/KeyCap.tsx';

/** Lies over the canvas's minimap. For as long as it is there, the map's key presses it too. */
export function MapButton({ onOpen }: { onOpen(): void }) {
  const { t } = useUi();
  useShortcut('map', onOpen);
  return (
    <button type="button" class="map-button" aria-label={t('map.name')} onClick={onOpen}>
      <KeyCap control="map" />
    </button>
  );
}
