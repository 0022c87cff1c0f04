import './map.css';
import { useState } from 'preact/hooks';
import { actsOn } from '../../content/index.ts';
import { bossAhead, warpRefusal } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { BossAhead } from '../descent/BossAhead.tsx';
import { type Descent, leftBehind, namesHere } from '../descent/descent.ts';
import { prizeText } from '../descent/prizeText.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
import { type ChartedRoom, chartOf } from './chart.ts';
import { Legend } from './Legend.tsx';
import { errandsOf, roomText } from './mapText.ts';
import { RoomGrid } from './RoomGrid.tsx';

/** The game is held while it is open, so nothing that it shows can change. */
export function MapScreen({ descent, onClose }: { descent: Descent; onClose(): void }) {
  const ui = useUi();
  const { t, game } = ui;
  const [chart] = useState(() => chartOf(descent));
  const [looked, setLooked] = useState(chart.here);
  const [refused, setRefused] = useState<ChartedRoom | null>(null);
  const describe = (room: ChartedRoom): string => roomText(ui, descent, chart, room);
  const refusal = warpRefusal(game, looked.id);
  const isRefused = refused === looked;
  const isOnlyShown = !game.content.features.roomWarp.enabled;
  const advice = refusal === null ? t('map.warp') : t(`refusal.${refusal}`);
  const warpNote = !isOnlyShown && (refusal === 'alreadyThere' ? t('map.help') : advice);
  const note = prizeText(ui, descent, looked) ?? warpNote;

  function choose(room: ChartedRoom): void {
    setLooked(room);
    if (isOnlyShown) return;
    const willWarp = warpRefusal(game, room.id) === null;
    game.send({ type: 'warp', room: room.id });
    if (willWarp) onClose();
    else setRefused(room);
  }

  function onKey(code: string): boolean {
    if (ui.controls.is('map', code)) onClose();
    return ui.controls.is('map', code);
  }

  return (
    <Dialog name={t('map.name')} onBack={onClose} onKey={onKey}>
      <section class="panel map">
        <header>
          <h2>
            {namesHere(ui, descent).act}
            <small>
              {t('descent.act', {
                act: game.content.acts.get(descent.run.act).number,
                acts: actsOn(game.content, descent.run.route).length,
              })}
            </small>
          </h2>
          <div class="map-caption">
            <p>{describe(looked)}</p>
            {isRefused && <p role="alert">{advice}</p>}
            {!isRefused && note && <p class="note">{note}</p>}
          </div>
          {leftBehind(descent) === 'boss' && <BossAhead boss={bossAhead(descent)} caption={t('map.kind.boss')} />}
          <Button onPress={onClose}>{t('common.close')}</Button>
        </header>
        <RoomGrid chart={chart} describe={describe} onLook={setLooked} onChoose={choose} />
        <Legend />
        <ul class="map-errands" aria-label={t('map.todo.name')}>
          {errandsOf(ui, descent, chart).map(({ icon, text }) => (
            <li key={icon}>
              <Icon name={icon} /> {text}
            </li>
          ))}
        </ul>
      </section>
    </Dialog>
  );
}
