import type { ComponentType } from 'preact';
import type { Screen } from '../entities/index.ts';
import { Narrator } from './access/Narrator.tsx';
import { useNews, useTouch, useUi, useWatch } from './context.ts';
import { DeedBanner } from './deeds/DeedBanner.tsx';
import { DescentMenus } from './descent/DescentMenus.tsx';
import { useHalt } from './descent/useHalt.ts';
import { TurnPhone } from './device/TurnPhone.tsx';
import { DuelTable } from './duel/DuelTable.tsx';
import { BetterGear } from './hero/BetterGear.tsx';
import { LogFeed } from './hero/Log.tsx';
import { Phoenix } from './hero/Phoenix.tsx';
import { StatusIcons } from './hero/StatusIcons.tsx';
import { useBagKey } from './hero/useBagKey.ts';
import { Lessons } from './hints/Lessons.tsx';
import { OtherGuestRun } from './journal/OtherGuestRun.tsx';
import { ModDrop } from './mods/ModDrop.tsx';
import { OtherTab } from './progress/OtherTab.tsx';
import { ReplayScreen } from './replay/ReplayScreen.tsx';
import { useFocusReturn } from './replay/useFocusReturn.ts';
import { Awakening } from './screens/Awakening.tsx';
import { Hint } from './screens/Hint.tsx';
import { Message } from './screens/Message.tsx';
import { Offer } from './screens/Offer.tsx';
import { Pause, PauseButton } from './screens/Pause.tsx';
import { RelicChoice } from './screens/RelicChoice.tsx';
import { Result } from './screens/Result.tsx';
import { Reward } from './screens/Reward.tsx';
import { SaveNotices } from './screens/SaveNotices.tsx';
import { SoundNotice } from './screens/SoundNotice.tsx';
import { Title } from './screens/Title.tsx';
import { SpeechLine } from './speech/SpeechLine.tsx';
import { StoryScene } from './story/lazy.ts';
import { Opening } from './story/Opening.tsx';
import { RestTracker } from './story/RestTask.tsx';
import { TouchControls } from './touch/TouchControls.tsx';
import { isInVillage, useVisit } from './village/useVisit.ts';
import { VillageMenu } from './village/VillageMenu.tsx';
import { Visit } from './visits/Visit.tsx';

const SCREENS: Record<Screen, ComponentType | null> = {
  title: Title,
  play: Hint,
  offer: Offer,
  duel: DuelTable,
  reward: Reward,
  relic: RelicChoice,
  visit: Visit,
  awakening: Awakening,
  story: StoryScene,
  dying: null,
  revive: Phoenix,
  result: Result,
};

function OwnMenus() {
  const { screen, paused, alive } = useWatch((game) => ({
    screen: game.screen,
    paused: game.paused,
    alive: game.world.run?.ending === null || isInVillage(game.world),
  }));
  const touch = useTouch();
  const [forBag, openBag] = useBagKey();
  const visit = useVisit();
  const halt = useHalt();
  const Current = SCREENS[screen];
  return (
    <>
      {touch && alive && !paused && <TouchControls shown={screen === 'play'} />}
      {screen === 'play' && !paused && (
        <StatusIcons>
          <BetterGear onOpenBag={openBag} />
        </StatusIcons>
      )}
      {screen === 'play' && <LogFeed />}
      <SpeechLine />
      {Current && <Current />}
      <Message />
      <DeedBanner />
      <Lessons />
      <Opening />
      <RestTracker />
      <Narrator />
      {alive && !paused && <PauseButton />}
      {paused && !visit.onFoot && !halt.reason && <Pause forBag={forBag} onVisit={visit.open} />}
      <VillageMenu visit={visit} />
      <DescentMenus halt={halt} />
    </>
  );
}

export function App() {
  const { playback, notices } = useUi();
  useNews(playback.changes);
  useFocusReturn(playback.viewer !== null);
  const isStale = useWatch(() => notices.wasGiven('stale'));
  if (isStale) return <OtherTab />;
  return (
    <>
      <div class="own-menus" data-watching={playback.viewer ? '' : undefined}>
        <OwnMenus />
      </div>
      {playback.viewer && <ReplayScreen viewer={playback.viewer} game={playback.shown} />}
      <OtherGuestRun />
      <ModDrop />
      <TurnPhone />
      <SaveNotices />
      <SoundNotice />
    </>
  );
}
