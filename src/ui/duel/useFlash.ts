import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameEvent } from '../../entities/index.ts';
import { useUi } from '../context.ts';

const SWELL = { scale: [1, 1.7, 1] };
const GLARE = { filter: ['none', 'brightness(1.8) drop-shadow(0 0 0.4rem #ffd27a)', 'none'] };
const FLASH_MS = 520;

/** Flashes the element that is given the returned ref, at each event that is its cue. */
export function useFlash(isCue: (event: GameEvent) => boolean) {
  const { game, comfort } = useUi();
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() =>
    game.events.listen((events) => {
      if (!events.some(isCue)) return;
      const flash = { ...(!comfort.reducedMotion && SWELL), ...(!comfort.noFlashes && GLARE) };
      ref.current?.animate(flash, { duration: FLASH_MS, easing: 'ease-out' });
    }),
  );
  return ref;
}

export function firedBy(source: string): (event: GameEvent) => boolean {
  return (event) => event.type === 'triggerFired' && event.source === source;
}
