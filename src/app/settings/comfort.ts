import type { Settings } from './settings.ts';

type Chosen = Settings['values']['comfort'];

/** How the game is shown. None of it changes the world. */
export type Comfort = Record<keyof Chosen, boolean>;

export function comfortOf(chosen: Chosen, deviceIsStill: boolean): Comfort {
  const reducedMotion = chosen.reducedMotion ?? deviceIsStill;
  return { ...chosen, reducedMotion, noShake: chosen.noShake ?? reducedMotion };
}
