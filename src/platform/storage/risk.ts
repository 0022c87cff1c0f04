import InAppSpy from 'inapp-spy';
import { attempt } from '../attempt.ts';

/** Why this page's storage will not last. */
export type StorageRisk =
  /** Another site's frame: Safari discards its storage on quitting, and others keep it apart from the game's own. */
  | 'frame'
  /** A browser inside another app, which clears storage as it likes and drops downloads. */
  | 'inApp'
  /** Safari erases a site's storage after seven days of use without a visit, unless it is installed. */
  | 'safari';

export interface Surroundings {
  userAgent: string;
  isInstalled: boolean;
  isInForeignFrame: boolean;
}

/** Korean apps that the library misses: on iOS they call themselves Safari. */
const MORE_APPS = /KAKAOTALK|NAVER\(inapp|DaumApps/i;
/** Every browser on iOS is Safari's engine, with its rules. Those that are not all say Chrome. */
const SAFARI = /^(?!.*(Chrome|Chromium|Android)).*AppleWebKit/;

/** Opened from the Home Screen or the Dock. Only Safari says so in this way, and only there does it matter. */
export function isInstalledInSafari(): boolean {
  return 'standalone' in navigator && navigator.standalone === true;
}

function surroundings(): Surroundings {
  const isInForeignFrame = attempt(() => window.top?.location.origin !== location.origin, true);
  return { userAgent: navigator.userAgent, isInstalled: isInstalledInSafari(), isInForeignFrame };
}

/** An installed game does not call itself Safari either, and is no app's browser. */
export function isInApp({ userAgent, isInstalled } = surroundings()): boolean {
  return !isInstalled && (InAppSpy({ ua: userAgent }).isInApp || MORE_APPS.test(userAgent));
}

export function storageRisk(around = surroundings()): StorageRisk | null {
  if (isInApp(around)) return 'inApp';
  if (around.isInForeignFrame) return 'frame';
  return !around.isInstalled && SAFARI.test(around.userAgent) ? 'safari' : null;
}
