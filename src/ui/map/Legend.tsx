import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { STANDINGS } from './chart.ts';
import { MARKS } from './RoomPlate.tsx';

export function Legend() {
  const { t } = useUi();
  return (
    <ul class="map-legend" aria-label={t('map.legend.name')}>
      <li>
        <Icon name="lantern" /> {t('map.legend.here')}
      </li>
      <li>
        <i class="next" /> {t('map.legend.next')}
      </li>
      {STANDINGS.map((standing) => (
        <li key={standing}>
          <i class={`plate ${standing}`} /> {t(`map.standing.${standing}`)}
        </li>
      ))}
      {Object.entries(MARKS).map(([mark, icon]) => (
        <li key={mark}>
          <Icon name={icon} /> {t(`map.legend.${mark}`)}
        </li>
      ))}
    </ul>
  );
}
