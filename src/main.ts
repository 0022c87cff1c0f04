import files from 'virtual:content';
import { readAddress } from './app/address.ts';
import { Game } from './app/game.ts';
import { seedsFrom } from './app/seeds.ts';
import { stateOf } from './app/state.ts';
import { BOT_NAMES, createPilot } from './bots/index.ts';
import { parseContent } from './content/index.ts';
import { createAudio, type GameAudio } from './platform/audio/index.ts';
import { InputFunnel, listenToKeyboard, onAttentionLost, suppressGestures } from './platform/input/index.ts';
import { createLanguage, languagesOf } from './platform/language.ts';
import { vibrateFor } from './platform/vibration.ts';
import { startScenes } from './scenes/index.ts';
import { createSim } from './systems/index.ts';
import { loadFonts, mountUi, showFailure } from './ui/index.tsx';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

function connectFeedback(game: Game): GameAudio {
  const audio = createAudio(game.content);
  game.events.listen((events) => {
    audio.hear(events, game.world);
    vibrateFor(events, game.content);
  });
  game.pauses.listen((paused) => audio.setPaused(paused));
  return audio;
}

function connectInput(game: Game): InputFunnel {
  const input = new InputFunnel({
    send: (command) => game.send(command),
    canSteer: () => game.screen === 'play' && !game.paused && !game.pilot,
  });
  game.frames.listen(() => input.refresh());
  game.pauses.listen(() => input.refresh());
  listenToKeyboard(input);
  suppressGestures();
  onAttentionLost(() => {
    input.releaseAll();
    game.setPaused(true);
  });
  return input;
}

function fitToStage(game: Game, stage: HTMLElement): void {
  const resize = (): void => game.viewport.resize({ w: stage.clientWidth || 1, h: stage.clientHeight || 1 });
  resize();
  new ResizeObserver(resize).observe(stage);
}

/** The only loop. A fault ends it and is shown, instead of leaving a frozen picture. */
function loop(game: Game): void {
  try {
    game.frame(performance.now());
    requestAnimationFrame(() => loop(game));
  } catch (cause) {
    showFailure(cause);
  }
}

async function start(): Promise<void> {
  const content = parseContent(files);
  const address = readAddress(location.search, {
    scenarios: content.scenarios.ids(),
    bots: BOT_NAMES,
    languages: languagesOf(content),
  });
  const language = createLanguage(content, address.lang);
  document.documentElement.lang = address.lang;

  const game = new Game(createSim(content));
  game.clock.speed = address.speed;
  const audio = connectFeedback(game);
  const stage = element('stage');
  fitToStage(game, stage);
  await loadFonts();
  await startScenes({ game, language, parent: stage, quality: address.quality });

  const nextSeed = seedsFrom(address.seed);
  const startRun = (): void => game.send({ type: 'startRun', seed: nextSeed() });
  const input = connectInput(game);
  if (address.scenario) game.startScenario(content.scenarios.get(address.scenario));
  else if (address.play) startRun();
  if (address.bot) game.pilot = createPilot(content, address.bot, game.world.run?.seed ?? address.seed ?? '');

  mountUi(element('ui'), { game, language, audio, input, startRun, problems: address.problems });
  element('loading').remove();
  Object.defineProperty(window, 'lanternfall', { value: Object.freeze({ state: () => stateOf(game) }) });
  loop(game);
}

start().catch(showFailure);
