import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** Keeps the browser from calling home. */
const QUIET_FLAGS = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Chromium's toolbar is itself a web page, drawn for each test's window though no one sees it: a quarter of a short test. */
const UNSEEN_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIReloadButton',
  'InitialWebUI',
  'SpareRendererForSitePerProcess',
];
/** Chromium heeds only the last `--disable-features`, so those that Playwright turns off are named again. */
const PLAYWRIGHTS_FEATURES = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
];

const FIREFOX = {
  commands: ['firefox-esr', 'firefox'],
  places: ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
};

function onPath(command: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
}

/** The file that the variable names, else one of the commands on the path, else the first of the places. */
function findProgram(variable: string, commands: readonly string[], places: readonly string[]): string | undefined {
  const chosen = process.env[variable];
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`${variable}: there is no file at ${chosen}`);
    return chosen;
  }
  return [...commands.flatMap(onPath), ...places].find((file) => existsSync(file));
}

/** The system's, else one that Playwright has downloaded. */
export function findChromium(): string | undefined {
  return findProgram('CHROMIUM_PATH', COMMANDS, [...USUAL_PLACES, chromium.executablePath()]);
}

export function findFirefox(): string | undefined {
  return findProgram('FIREFOX_PATH', FIREFOX.commands, FIREFOX.places);
}

/** WebKitGTK's, so only on Linux. It is of no use without the programs that give it a screen and a bus. */
export function findWebKitDriver(): string | undefined {
  const hasHelpers = ['xvfb-run', 'xauth', 'dbus-run-session'].every((command) => onPath(command).some(existsSync));
  return hasHelpers ? findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver'], []) : undefined;
}

/** `kept` names features to leave on, as they are in a player's browser. */
export function launchOptions(kept: readonly string[] = []): LaunchOptions {
  const disabled = [...PLAYWRIGHTS_FEATURES, ...UNSEEN_FEATURES].filter((feature) => !kept.includes(feature));
  return { executablePath: findChromium(), args: [...QUIET_FLAGS, `--disable-features=${disabled}`] };
}

/** An init script: tsx wraps named closures in this helper, also in functions that are sent to a page. */
export const TSX_SHIM = 'globalThis.__name = (named) => named';
