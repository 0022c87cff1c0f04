import './replay.css';
import type { ComponentType } from 'preact';
import { useMemo } from 'preact/hooks';
import { Channel } from '../../app/channel.ts';
import type { Game } from '../../app/game.ts';
import type { Viewer } from '../../app/replays/viewer.ts';
import type { Screen } from '../../entities/index.ts';
import { Narrator } from '../access/Narrator.tsx';
import { type Ui, UiContext, useUi, useWatch } from '../context.ts';
import { DuelTable } from '../duel/DuelTable.tsx';
import { Phoenix } from '../hero/Phoenix.tsx';
import { StatusIcons } from '../hero/StatusIcons.tsx';
import { Awakening } from '../screens/Awakening.tsx';
import { Message } from '../screens/Message.tsx';
import { Offer } from '../screens/Offer.tsx';
import { RelicChoice } from '../screens/RelicChoice.tsx';
import { Reward } from '../screens/Reward.tsx';
import { RunSummary } from '../screens/RunSummary.tsx';
import { Visit } from '../visits/Visit.tsx';
import { ReplayControls } from './ReplayControls.tsx';

function RecordedResult() {
  const { run } = useUi().game.world;
  return <div class="dialog">{run && <RunSummary run={run} />}</div>;
}

const SCREENS: Partial<Record<Screen, ComponentType>> = {
  play: StatusIcons,
  offer: Offer,
  duel: DuelTable,
  reward: Reward,
  relic: RelicChoice,
  visit: Visit,
  awakening: Awakening,
  revive: Phoenix,
  result: RecordedResult,
};

/** The recorded player's menus are only looked at, so none of them is given the keys. */
const NO_FOCUS: Ui['focus'] = { open: () => () => {}, spare: new Channel(), noteChange() {} };

function RecordedMenus() {
  const Current = SCREENS[useWatch(({ screen }) => screen)];
  return (
    <>
      <div class="replay-menus" inert>
        {Current && <Current />}
        <Message />
      </div>
      <Narrator />
    </>
  );
}

/** The game's own menus over the replay's game, and the controls above them. */
export function ReplayScreen({ viewer, game }: { viewer: Viewer; game: Game }) {
  const ui = useUi();
  const watched = useMemo(() => ({ ...ui, game, focus: NO_FOCUS, teaches: false }), [ui, game]);
  return (
    <>
      <UiContext.Provider key={game} value={watched}>
        <RecordedMenus />
      </UiContext.Provider>
      <ReplayControls viewer={viewer} />
    </>
  );
}
