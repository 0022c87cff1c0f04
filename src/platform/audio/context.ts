import { Howler } from 'howler';

const PAD_PRESS = 'padpress';
/** A touch counts as a gesture only when it ends, a mouse button when it goes down. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', PAD_PRESS];

/** The last guard against clipping, for the rare moment when many loud sounds peak together. */
function insertLimiter({ ctx, masterGain }: typeof Howler): void {
  const limiter = new DynamicsCompressorNode(ctx, { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.12 });
  masterGain.disconnect();
  masterGain.connect(limiter).connect(ctx.destination);
}

function followVisibility(): void {
  if (document.hidden !== isAudible()) return;
  const change = document.hidden ? Howler.ctx.suspend() : Howler.ctx.resume();
  // A browser may refuse during a phone call; the next gesture tries again.
  change.catch(() => {});
}

/** For a pad's press, which some browsers count as a gesture though they send no event for it. */
export function wakeAudio(): void {
  window.dispatchEvent(new Event(PAD_PRESS));
}

export function isAudible(): boolean {
  return Howler.ctx?.state === 'running';
}

/**
 * Opens the audio context on the first gesture, and revives it after every interruption.
 * `onAwake` is called whenever it starts to run, and at each gesture while it does.
 */
export function openOnGesture(onAwake: () => void): void {
  let opened = false;

  function check(): void {
    followVisibility();
    if (isAudible() && !document.hidden) onAwake();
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
    document.addEventListener('visibilitychange', check);
    for (const comeback of ['focus', 'pageshow']) window.addEventListener(comeback, check);
  }

  function onGesture(): void {
    // Escape and the modifier keys send events without allowing sound.
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (!opened) open();
    if (Howler.usingWebAudio) check();
  }

  for (const gesture of GESTURES) window.addEventListener(gesture, onGesture, { capture: true, passive: true });
}
