import files from 'virtual:content';
import { type Address, readAddress, teaches } from './app/address.ts';
import { connectAssists } from './app/assists.ts';
import { connectComfort } from './app/comfort.ts';
import { connectLanguage } from './app/connectLanguage.ts';
import { Controls } from './app/controls.ts';
import { connectDevices } from './app/devices.ts';
import type { Game } from './app/game.ts';
import { Halt } from './app/halt.ts';
import { connectPhone } from './app/phone.ts';
import { Transfer } from './app/progress/transfer.ts';
import { connectReplays } from './app/replays/connect.ts';
import { Theatre } from './app/replays/theatre.ts';
import { autosave } from './app/saves/autosave.ts';
import { Notices } from './app/saves/notices.ts';
import { type Opened, openGame } from './app/saves/open.ts';
import { seedsFrom } from './app/seeds.ts';
import { Settings } from './app/settings.ts';
import { connectSound } from './app/sound.ts';
import { stateOf } from './app/state.ts';
import { connectUpdates } from './app/updates.ts';
import { logWarnings } from './app/warnings.ts';
import { BOT_NAMES, createPilot } from './bots/index.ts';
import { parseContent } from './content/index.ts';
import { InputFunnel, likelyDevice, onAttentionLost, suppressGestures } from './platform/input/index.ts';
import { createLanguage, languagesOf } from './platform/language.ts';
import { watchStage } from './platform/screen.ts';
import { askToPersist } from './platform/storage/index.ts';
import { startScenes } from './scenes/index.ts';
import { liftLoading, loadFonts, mountUi, showFailure, showLoaded, showWait } from './ui/index.tsx';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

function connectDuelSpeed(game: Game, settings: Settings): void {
  game.duelSpeed = settings.values.duelSpeed;
  settings.changes.listen(({ duelSpeed }) => {
    game.duelSpeed = duelSpeed;
  });
}

function connectInput(game: Game): InputFunnel {
  const input = new InputFunnel({
    // A pause leaves the world just as it was saved. Keys that were held then are let go as it ends.
    send: (command) => game.paused || game.send(command),
    canSteer: () => game.screen === 'play' && !game.paused && !game.isPiloted,
  });
  game.frames.listen(() => input.refresh());
  game.pauses.listen((paused) => {
    const isSteering = input.refresh();
    if (!paused && !isSteering && !game.isPiloted) input.restate();
  });
  suppressGestures();
  onAttentionLost(() => {
    game.setPaused(true);
    input.releaseAll();
  });
  return input;
}

function connectPilot(game: Game, { bot, speed, seed }: Address<(typeof BOT_NAMES)[number]>): void {
  if (bot) game.pilot = createPilot(game.content, bot, game.world.run?.seed ?? seed ?? '');
  function pace(): void {
    game.clock.speed = bot && !game.isPiloted ? 1 : speed;
  }
  pace();
  game.frames.listen(pace);
}

/** After the scenes, so that a world that fails to be drawn is not saved. */
function connectSaves({ game, file }: Opened): void {
  if (!file) return;
  autosave(game, file);
  onAttentionLost(() => file.storeJournal(game.world.tick));
  // Some browsers ask the player, so it waits until there is something to lose.
  const stop = game.frames.listen(() => {
    const { guest, heroes } = game.world.home;
    if (guest || heroes.length === 0) return;
    askToPersist();
    stop();
  });
}

async function start(): Promise<void> {
  const content = parseContent(files);
  const address = readAddress(location.search, {
    scenarios: content.scenarios.ids(),
    bots: BOT_NAMES,
    languages: languagesOf(content),
    nights: content.nights.length,
  });
  const language = createLanguage(content, document.documentElement.lang);

  const notices = new Notices();
  const settings = new Settings(notices);
  connectLanguage(language, settings);
  const controls = new Controls(settings, likelyDevice());
  const comfort = connectComfort(settings);
  const opened = await openGame(content, address, notices);
  const { game } = opened;
  const { recorder, history } = await connectReplays(opened, notices);
  const transfer = new Transfer(opened, settings, history);
  await transfer.finishImport(notices);
  const isResumed = game.world.run !== null;
  const theatre = new Theatre(game);
  const audio = connectSound(theatre, settings);
  const stage = element('stage');
  watchStage(stage, (page, safe) => game.viewport.resize(page, safe));
  const [, loadFirstPicture] = await Promise.all([
    loadFonts(language).then(() => showLoaded('fonts')),
    startScenes({ game, theatre, controls, comfort, language, quality: address.quality }, stage, {
      progressed: (share) => showLoaded('art', share),
      waits: showWait,
    }),
  ]);

  const nextSeed = seedsFrom(isResumed ? null : address.seed);
  const startRun = (night = 1): void => game.send({ type: 'startRun', seed: nextSeed(), night });
  const input = connectInput(game);
  const readPads = connectDevices(game, input, controls);
  connectSaves(opened);
  logWarnings(game);
  if (address.scenario) game.startScenario(content.scenarios.get(address.scenario));
  connectAssists(game, settings);
  if (address.play && !address.scenario && !isResumed) startRun(address.night);
  connectPilot(game, address);
  connectPhone(game, theatre, settings);
  connectUpdates(game, notices, () => document.querySelector('[role="dialog"]') !== null);
  connectDuelSpeed(game, settings);

  await loadFirstPicture();
  const halt = new Halt({ ...opened, recorder, transfer }, showFailure);
  mountUi(element('ui'), {
    game,
    language,
    audio,
    input,
    controls,
    settings,
    notices,
    history,
    theatre,
    transfer,
    startRun,
    halt: (cause) => halt.stop(cause),
    comfort,
    teaches: teaches(address),
    problems: address.problems,
  });
  Object.defineProperty(window, 'lanternfall', { value: Object.freeze({ state: () => stateOf(game) }) });
  halt.loop(() => {
    readPads(performance.now());
    game.frame(performance.now());
  });
  liftLoading();
}

start().catch(showFailure);
