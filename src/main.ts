import served from 'virtual:content';
import { readAddress, teaches } from './app/address.ts';
import { connectAssists } from './app/connect/assists.ts';
import { connectComfort } from './app/connect/comfort.ts';
import { startAskedDaily } from './app/connect/daily.ts';
import { connectDevices } from './app/connect/devices.ts';
import { connectDuelSpeed } from './app/connect/duelSpeed.ts';
import { connectInput } from './app/connect/input.ts';
import { connectLanguage } from './app/connect/language.ts';
import { connectPhone } from './app/connect/phone.ts';
import { connectPilot } from './app/connect/pilot.ts';
import { connectReplays } from './app/connect/replays.ts';
import { connectSaves } from './app/connect/saves.ts';
import { connectSound } from './app/connect/sound.ts';
import { connectUpdates } from './app/connect/updates.ts';
import { logWarnings } from './app/connect/warnings.ts';
import { takeLeaveToDiscard } from './app/guestLink.ts';
import { Halt } from './app/halt.ts';
import { Transfer } from './app/progress/transfer.ts';
import { Playback } from './app/replays/playback.ts';
import { Notices } from './app/saves/notices.ts';
import { openGame } from './app/saves/open.ts';
import { seedsFrom, startOf } from './app/seeds.ts';
import { Controls } from './app/settings/controls.ts';
import { Settings } from './app/settings/settings.ts';
import { stateOf } from './app/state.ts';
import { listIn, readCarried } from './app/terms.ts';
import { BOT_NAMES } from './bots/index.ts';
import { contentFrom, familiarOf, openActs } from './content/index.ts';
import { fetchFirstLanguage, fetchOwnFiles, fetchScenarios } from './platform/content.ts';
import { likelyDevice } from './platform/input/index.ts';
import { wantsMods } from './platform/modList.ts';
import { buildStamp } from './platform/offline/index.ts';
import { LANGUAGES } from './platform/pageLanguage.ts';
import { watchPageSize } from './platform/screen.ts';
import { watchSuspension } from './platform/storage/index.ts';
import { startScenes } from './scenes/index.ts';
import { KINDS } from './systems/index.ts';
import { liftLoading, loadFonts, mountUi, showFailure, showLoaded, showWait, watchForStalls } from './ui/index.tsx';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

async function start(): Promise<void> {
  const failed = (): void => showWait('failing', false);
  const [scenarios, firstLanguage] = await Promise.all([
    fetchScenarios(served, failed),
    fetchFirstLanguage(served, document.documentElement.lang, failed),
  ]);
  const files = wantsMods() ? await fetchOwnFiles(served, scenarios, failed) : null;
  showWait('ready', true);
  const own = contentFrom(served.checked, scenarios, KINDS);
  const mods = files && (await (await import('./withMods.ts')).withMods(own, files, firstLanguage));
  const content = mods?.content ?? own;
  const address = readAddress(location.search, {
    scenarios: [...new Set([...served.scenarios.ids, ...content.scenarios.ids()])],
    bots: BOT_NAMES,
    languages: LANGUAGES,
    nights: content.nights.length,
    vows: content.vows.ids(),
    familiars: content.monsters.ids().filter((id) => familiarOf(content, id)),
    regions: openActs(content).map(({ regions }) => regions),
  });

  watchSuspension();
  const notices = new Notices();
  const settings = new Settings(notices);
  const { language, laterWords } = connectLanguage(content, firstLanguage, settings, served);
  const controls = new Controls(settings, likelyDevice());
  const comfort = connectComfort(settings);
  const opened = await openGame(content, { ...address, discardsGuestRun: takeLeaveToDiscard() }, notices);
  const { game } = opened;
  mods?.connect(opened, notices);
  const { recordings, history } = await connectReplays(opened, notices);
  const transfer = new Transfer(opened, settings, history, recordings);
  await transfer.finishImport(notices);
  await recordings.start();
  void transfer.retryOnce(buildStamp() ?? '', notices);
  const isResumed = game.world.run !== null;
  const playback = new Playback(game);
  // Before all that answers a press, as sound does the first.
  watchForStalls({ game, controls, comfort });
  const audio = connectSound(playback, settings, mods?.sounds);
  const stage = element('stage');
  watchPageSize(stage, (page, safe) => game.viewport.resize(page, safe));
  const fonts = loadFonts(language).then(() => showLoaded('fonts'));
  const loadFirstPicture = await startScenes(
    { game, playback, controls, comfort, language, quality: address.quality, dress: mods?.dress },
    stage,
    { progressed: (share) => showLoaded('art', share), waits: showWait },
  );

  const nextSeed = seedsFrom(isResumed ? null : address.seed);
  function startRun(night = 1, route: string[] = [], vows = game.world.home.lastVows): void {
    const seed = nextSeed();
    if (seed !== address.seed) game.send({ type: 'startRun', seed, night, route, vows: [...vows] });
    else game.send(startOf({ ...readCarried(content, address.carried), seed, night, route }));
  }
  const input = connectInput(game);
  const readPads = connectDevices(game, input, controls);
  connectSaves(opened);
  logWarnings(game);
  if (address.scenario) game.startScenario(content.scenarios.get(address.scenario));
  connectAssists(game, settings);
  if (address.play && !address.scenario && !isResumed)
    startRun(address.night, address.route, listIn(address.carried.vows));
  if (address.daily && opened.holder?.name === 'player') startAskedDaily(game, address.daily, notices);
  connectPilot(game, address);
  connectPhone(game, playback, settings);
  connectUpdates(game, notices, () => document.querySelector('[role="dialog"]') !== null);
  connectDuelSpeed(game, settings);

  const halt = new Halt({ ...opened, recorder: recordings.recorder, transfer }, showFailure);
  try {
    await Promise.all([fonts, loadFirstPicture(fonts)]);
  } catch (cause) {
    // A world that cannot be painted still needs its export, and its way back from an import.
    return halt.stop(cause);
  }
  mountUi(element('ui'), {
    game,
    language,
    laterWords,
    audio,
    input,
    controls,
    settings,
    notices,
    history,
    playback,
    transfer,
    served,
    mods,
    startRun,
    halt: (cause) => halt.stop(cause),
    comfort,
    teaches: teaches(address),
    problems: address.problems,
    otherGuestLink: opened.otherGuestLink,
  });
  Object.defineProperty(window, 'lanternfall', { value: Object.freeze({ state: () => stateOf(game) }) });
  halt.loop(() => {
    readPads(performance.now());
    game.frame(performance.now());
  });
  liftLoading();
  if (!opened.file?.hasLostSlot()) void history.upgrade();
}

start().catch(showFailure);
