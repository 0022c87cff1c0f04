import { createContext } from 'preact';
import { useContext, useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { AddressProblem } from '../app/address.ts';
import type { Channel } from '../app/channel.ts';
import type { Game } from '../app/game.ts';
import type { History } from '../app/history/history.ts';
import type { LaterWords } from '../app/laterWords.ts';
import type { StartedMods } from '../app/mods/start.ts';
import type { Transfer } from '../app/progress/transfer.ts';
import type { Playback } from '../app/replays/playback.ts';
import type { Notices } from '../app/saves/notices.ts';
import type { Comfort } from '../app/settings/comfort.ts';
import type { Controls } from '../app/settings/controls.ts';
import type { Settings } from '../app/settings/settings.ts';
import type { GameAudio } from '../platform/audio/index.ts';
import type { ServedContent } from '../platform/content.ts';
import type { InputFunnel } from '../platform/input/index.ts';
import type { Language, LiveLanguage } from '../platform/language.ts';
import type { FocusManager } from './focus/manager.ts';

/** What the interface is given. */
export interface Services {
  game: Game;
  language: LiveLanguage;
  laterWords: LaterWords;
  audio: GameAudio;
  input: InputFunnel;
  controls: Controls;
  settings: Settings;
  notices: Notices;
  history: History;
  playback: Playback;
  transfer: Transfer;
  served: ServedContent;
  /** Null on a visit with no packs. */
  mods: StartedMods | null;
  comfort: Readonly<Comfort>;
  /** Whether hints may be shown at this address. */
  teaches: boolean;
  /** With the last run's vows, unless others are given. */
  startRun(night?: number, route?: string[], vows?: string[]): void;
  /** Stops the game at an unexpected error. */
  halt(cause: unknown): void;
  problems: readonly AddressProblem[];
  /** The link of a guest's unfinished run that was loaded in place of the one asked for. */
  otherGuestLink: string | null;
}

export interface Ui extends Services, Language {
  focus: Pick<FocusManager, 'open' | 'spare' | 'noteChange'>;
}

export const UiContext = createContext<Ui | null>(null);

export function useUi(): Ui {
  const ui = useContext(UiContext);
  if (!ui) throw new Error('A part of the interface was rendered outside mountUi');
  return ui;
}

/** The world is changed in place, so only a print of an object can tell then from now. */
function printOf(shown: unknown): unknown {
  return typeof shown === 'object' ? JSON.stringify(shown) : shown;
}

function useSelected<Shown>(select: (game: Game) => Shown, when: 'changes' | 'frames'): Shown {
  const { game, settings, notices } = useUi();
  const [, renderAgain] = useReducer<number, void>((renders) => renders + 1, 0);
  const shown = select(game);
  const print = printOf(shown);

  function check(): void {
    if (printOf(select(game)) !== print) renderAgain();
  }
  useListener(game[when], check);
  useListener(settings.changes, check);
  useListener(notices.changes, check);
  return shown;
}

/** Reads plain data from the game, the settings or the notices when told of a change, and renders again if it differs. */
export function useWatch<Shown>(select: (game: Game) => Shown): Shown {
  return useSelected(select, 'changes');
}

/** The same on every frame, for what tells no one: the wall clock, the picture, the browser. Keep it small. */
export function usePolled<Shown>(select: (game: Game) => Shown): Shown {
  return useSelected(select, 'frames');
}

/** For as long as the component is there. */
export function useListener<News>(channel: Channel<News>, listener: (news: News) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => channel.listen((news) => latest.current(news)), [channel]);
}

/** Renders the component again at each piece of news. */
export function useNews<News>(channel: Channel<News>): void {
  const [, renderAgain] = useReducer<number, void>((renders) => renders + 1, 0);
  useListener(channel, () => renderAgain());
}

/** Renders the component again when the device in use, a binding or a key's name changes. */
export function useControls(): Controls {
  const { controls } = useUi();
  useNews(controls.changes);
  return controls;
}

export function useTouch(): boolean {
  return useControls().device === 'touch';
}
