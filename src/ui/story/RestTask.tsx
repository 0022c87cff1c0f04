import './overPlay.css';
import type { RoomKind } from '../../content/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import { restAheadOf, type Seen } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { useLaterWords } from '../useLaterWords.ts';
import { restText } from './restText.ts';

/** Where something can still be done about it, and the lord's own room. */
const SHOWN_IN: readonly (RoomKind | undefined)[] = ['shop', 'rest', 'boss'];

/** Wherever a boss is named ahead: what would lay it to rest, once that is known. */
export function RestTask({ lord }: { lord: string }) {
  const ui = useUi();
  const isKnown = useWatch(({ world }) => world.run?.story?.known.includes(lord) ?? false);
  if (!useLaterWords(isKnown) || !isKnown) return null;
  return <small class="rest-task">{ui.t('tale.toRest', { task: restText(ui, ui.game.content, lord) })}</small>;
}

function restShown(seen: Seen) {
  const { place, run } = seen.world;
  return run?.story && SHOWN_IN.includes(place?.map.rooms[place.roomId ?? -1]?.kind) ? restAheadOf(seen) : null;
}

/** At the lord's door and in its fight: the task, and how near it is. */
export function RestTracker() {
  const ui = useUi();
  const { t, game } = ui;
  const screen = useWatch(({ screen, paused }) => (paused ? null : screen));
  const rest = useWatch(restShown);
  const isShown = useLaterWords(rest !== null) && (screen === 'play' || screen === 'duel');
  return (
    <div class="rest-tracker" data-over={screen} role="status">
      {isShown && rest && (
        <p data-met={rest.isMet ? '' : undefined}>
          <img src={pictureUrl(`story/lantern_${rest.lord}`)} alt="" />
          <span>
            {restText(ui, game.content, rest.lord)}{' '}
            <b>{rest.isMet ? t('tale.ready') : rest.tests.map(({ have, need }) => `${have}/${need}`).join(' · ')}</b>
          </span>
        </p>
      )}
    </div>
  );
}
