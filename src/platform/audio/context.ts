import { Howler } from 'howler';
import { onGesture } from '../gestures.ts';

/** A running context's clock moves every few milliseconds. */
export const CLOCK_CHECK_MS = 500;

/** Where the context's clock was last found standing still. */
let frozenAt: number | null = null;

/** The last guard against clipping, for the rare moment when many loud sounds peak together. */
function insertLimiter({ ctx, masterGain }: typeof Howler): void {
  const limiter = new DynamicsCompressorNode(ctx, { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.12 });
  masterGain.disconnect();
  masterGain.connect(limiter).connect(ctx.destination);
}

function isRunning(): boolean {
  return Howler.ctx?.state === 'running';
}

function followVisibility(): void {
  if (document.hidden !== isRunning()) return;
  const change = document.hidden ? Howler.ctx.suspend() : Howler.ctx.resume();
  // A browser may refuse during a phone call; the next gesture tries again.
  change.catch(() => {});
}

export function isAudible(): boolean {
  return isRunning() && Howler.ctx.currentTime !== frozenAt;
}

/**
 * Opens the audio context on the first gesture, and revives it after every interruption.
 * `onAwake` is called whenever it starts to run, and at each gesture while it does.
 */
export function openOnGesture(onAwake: () => void): void {
  let opened = false;
  let isTimingClock = false;
  /** Once for each gesture or return, so that a device with no output is not restarted for ever. */
  let mayRestart = true;

  /** After an interruption iOS may say that the context runs while its clock stands still, until it is suspended. */
  function checkClock(before: number): void {
    isTimingClock = false;
    if (!isRunning()) return;
    const wasFrozen = frozenAt !== null;
    frozenAt = Howler.ctx.currentTime === before ? before : null;
    if (frozenAt === null && wasFrozen) onAwake();
    if (frozenAt === null || !mayRestart) return;
    mayRestart = false;
    // The change of state resumes it.
    Howler.ctx.suspend().catch(() => {});
  }

  function check(): void {
    followVisibility();
    if (!isRunning() || document.hidden) return;
    if (!isTimingClock) setTimeout(checkClock, CLOCK_CHECK_MS, Howler.ctx.currentTime);
    isTimingClock = true;
    if (isAudible()) onAwake();
  }

  function revive(): void {
    mayRestart = true;
    check();
  }

  function open(): void {
    opened = true;
    // Howler's own unlocking replaces the context, limiter and all, and runs only once.
    Howler.autoUnlock = false;
    Howler.autoSuspend = false;
    // Asking for the volume is what makes Howler create its context.
    Howler.volume();
    if (!Howler.usingWebAudio) return;
    // Howler reads this once, before the context has started. Believing it suspended, it would queue
    // the first fades behind one another, and wake the context in a hidden tab.
    Object.assign(Howler, { state: 'running' });
    insertLimiter(Howler);
    // The system stops a context by itself too: for a call, an alarm, or headphones pulled out.
    Howler.ctx.addEventListener('statechange', check);
    document.addEventListener('visibilitychange', revive);
    for (const comeback of ['focus', 'pageshow']) window.addEventListener(comeback, revive);
  }

  onGesture(() => {
    // Escape and the modifier keys send events without allowing sound.
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (!opened) open();
    if (Howler.usingWebAudio) revive();
  });
}
