import type { Content } from '../content/index.ts';
import type { GameEvent } from '../entities/index.ts';

const SAMPLE_MS = 60;

/** Desktop browsers have the function too, with nothing behind it. */
export function canVibrate(): boolean {
  return 'vibrate' in navigator && navigator.maxTouchPoints > 0;
}

export function vibrateOnce(ms = SAMPLE_MS): void {
  // Before the first gesture a browser refuses, and says so in the console.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(ms);
}

/** Shakes the device for the worst blow among these events, where the browser can and may. */
export function vibrateFor(events: readonly GameEvent[], { feedback }: Pick<Content, 'feedback'>): void {
  const quarters = events.reduce((worst, event) => Math.max(worst, event.type === 'heroHurt' ? event.quarters : 0), 0);
  const hurt = feedback.hurt[Math.min(quarters, feedback.hurt.length) - 1];
  if (hurt) vibrateOnce(hurt.vibrateMs);
}
