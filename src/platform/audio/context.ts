import { attempt } from '../attempt.ts';
import { onGesture } from '../gestures.ts';

/** A running context's clock moves every few milliseconds. */
export const CLOCK_CHECK_MS = 500;

/** Null until the first gesture, and where the browser has its sound turned off. */
let opened: { context: AudioContext; output: AudioNode } | null = null;
/** Where the context's clock was last found standing still. */
let frozenAt: number | null = null;

/** All goes out through a limiter: the last guard against clipping, for when many loud sounds peak together. */
function open(): { context: AudioContext; output: AudioNode } {
  const context = new AudioContext();
  const output = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 0,
    ratio: 20,
    attack: 0.001,
    release: 0.12,
  });
  output.connect(context.destination);
  return { context, output };
}

/** What every sound is connected to. */
export function audioOutput(): AudioNode {
  if (!opened) throw new Error('Sound was loaded before the first gesture');
  return opened.output;
}

function followVisibility(context: AudioContext): void {
  if (document.hidden !== (context.state === 'running')) return;
  const change = document.hidden ? context.suspend() : context.resume();
  // A browser may refuse during a phone call; the next gesture tries again.
  change.catch(() => {});
}

export function isAudible(): boolean {
  return opened?.context.state === 'running' && opened.context.currentTime !== frozenAt;
}

/** Revives the context after every interruption. Returns the way to try now, as at a gesture. */
function keepRunning(context: AudioContext, onAwake: () => void): () => void {
  let isTimingClock = false;
  /** Once for each gesture or return, so that a device with no output is not restarted for ever. */
  let mayRestart = true;

  /** After an interruption iOS may say that the context runs while its clock stands still, until it is suspended. */
  function checkClock(before: number): void {
    isTimingClock = false;
    if (context.state !== 'running') return;
    const wasFrozen = frozenAt !== null;
    frozenAt = context.currentTime === before ? before : null;
    if (frozenAt === null && wasFrozen) onAwake();
    if (frozenAt === null || !mayRestart) return;
    mayRestart = false;
    // The change of state resumes it.
    context.suspend().catch(() => {});
  }

  function check(): void {
    followVisibility(context);
    if (context.state !== 'running' || document.hidden) return;
    if (!isTimingClock) setTimeout(checkClock, CLOCK_CHECK_MS, context.currentTime);
    isTimingClock = true;
    if (isAudible()) onAwake();
  }

  function revive(): void {
    mayRestart = true;
    check();
  }

  // The system stops a context by itself too: for a call, an alarm, or headphones pulled out.
  context.addEventListener('statechange', check);
  document.addEventListener('visibilitychange', revive);
  for (const comeback of ['focus', 'pageshow']) window.addEventListener(comeback, revive);
  return revive;
}

/** Opens the audio context on the first gesture. `onAwake` is called whenever it starts to run, and at each gesture while it does. */
export function openOnGesture(onAwake: () => void): void {
  let revive: (() => void) | null = null;
  onGesture(() => {
    // Escape and the modifier keys send events without allowing sound.
    if (navigator.userActivation?.hasBeenActive === false) return;
    opened ??= attempt(open, null);
    revive ??= opened && keepRunning(opened.context, onAwake);
    revive?.();
  });
}
