import type { Point } from '../../rules/geometry.ts';
import { VIEW } from '../../rules/units.ts';
import type { Cue } from './cues/index.ts';
import type { Span } from './manifest.ts';
import { SOUNDS, type SoundName } from './sounds.ts';

interface Voice {
  sound: SoundName;
  gain: number;
  rate: number;
  pan: number;
  ms: number;
}

/** Decides whether a cue is heard, and how. The listener is the middle of the screen. */
export type Mixer = (cue: Cue, nowMs: number, listener?: Point) => Voice | null;

/** Only vital sounds start while this many are ringing. */
export const MAX_VOICES = 12;
/** A sound at the edge of the screen is still heard in both ears. */
const MAX_PAN = 0.7;
/** How far off screen a sound fades to nothing. */
const EARSHOT_PX = 320;
/** Embers collected in a streak climb the music's scale, in semitones, and then play round its top. */
const STREAK = { climb: [0, 3, 5, 7, 10, 12, 15, 17, 19], top: [15, 17, 19], breakMs: 900 };

function locate(at?: Point, listener?: Point): { pan: number; nearness: number } {
  if (!at || !listener) return { pan: 0, nearness: 1 };
  const across = at.x - listener.x;
  const offScreen = Math.max(0, Math.abs(across) - VIEW.w / 2, Math.abs(at.y - listener.y) - VIEW.h / 2);
  return { pan: MAX_PAN * Math.max(-1, Math.min(1, across / (VIEW.w / 2))), nearness: 1 - offScreen / EARSHOT_PX };
}

export function createMixer(spans: Record<SoundName, Span>, random: () => number = Math.random): Mixer {
  let ringing: { sound: SoundName; endMs: number }[] = [];
  const lastStartMs = new Map<SoundName, number>();
  let streak = 0;

  function climbStreak(sinceMs: number): number {
    streak = sinceMs > STREAK.breakMs ? 0 : streak + 1;
    return STREAK.climb[streak] ?? STREAK.top[streak % STREAK.top.length] ?? 0;
  }

  return ({ sound, at, gain = 1, semitones = 0 }, nowMs, listener) => {
    const { voices, gapMs, detune, vital } = SOUNDS[sound];
    const { pan, nearness } = locate(at, listener);
    const sinceMs = nowMs - (lastStartMs.get(sound) ?? -Infinity);
    if (nearness <= 0 || sinceMs < gapMs) return null;

    ringing = ringing.filter(({ endMs }) => endMs > nowMs);
    const twins = ringing.filter((voice) => voice.sound === sound).length;
    if (twins >= voices || (!vital && ringing.length >= MAX_VOICES)) return null;

    const pitch = semitones + detune * (2 * random() - 1) + (sound === 'ember' ? climbStreak(sinceMs) : 0);
    const rate = 2 ** (pitch / 12);
    const ms = spans[sound][1] / rate;
    ringing.push({ sound, endMs: nowMs + ms });
    lastStartMs.set(sound, nowMs);
    // A crowd grows denser faster than it grows louder.
    const crowding = vital ? 1 : Math.sqrt(1 + twins / 2);
    return { sound, gain: (gain * nearness) / crowding, rate, pan, ms };
  };
}
