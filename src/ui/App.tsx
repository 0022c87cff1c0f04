import type { ComponentType } from 'preact';
import type { Screen } from '../entities/index.ts';
import { useTouch, useWatch } from './context.ts';
import { DuelTable } from './duel/DuelTable.tsx';
import { Hint } from './screens/Hint.tsx';
import { Message } from './screens/Message.tsx';
import { Offer } from './screens/Offer.tsx';
import { Pause, PauseButton } from './screens/Pause.tsx';
import { Result } from './screens/Result.tsx';
import { Reward } from './screens/Reward.tsx';
import { SaveNotices } from './screens/SaveNotices.tsx';
import { Title } from './screens/Title.tsx';
import { TouchControls } from './touch/TouchControls.tsx';

const SCREENS: Record<Screen, ComponentType | null> = {
  title: Title,
  play: Hint,
  offer: Offer,
  duel: DuelTable,
  reward: Reward,
  dying: null,
  result: Result,
};

export function App() {
  const { screen, paused, alive } = useWatch((game) => ({
    screen: game.screen,
    paused: game.paused,
    alive: game.world.run?.ending === null,
  }));
  const touch = useTouch();
  const Current = SCREENS[screen];
  return (
    <>
      {touch && alive && !paused && <TouchControls shown={screen === 'play'} />}
      {Current && <Current />}
      <Message />
      {alive && !paused && <PauseButton />}
      {paused && <Pause />}
      <SaveNotices />
    </>
  );
}
