import { usePolled } from '../context.ts';

const SIDES = 20;
const FLICKER_MS = 90;
/** Shares no factor with the sides, so the flicker visits them all. */
const STRIDE = 7;

/** It tumbles until it has a `face`. */
export function D20({ face }: { face: number | undefined }) {
  const shown = usePolled(() => face ?? ((Math.floor(performance.now() / FLICKER_MS) * STRIDE) % SIDES) + 1);
  return (
    <svg class={`d20 ${face === undefined ? 'tumbling' : 'landed'}`} viewBox="-50 -50 100 100" aria-hidden="true">
      <path d="M0-48L42-24V24L0 48L-42 24V-24Z" />
      <path class="lit" d="M0-48L-42-24L0-31ZM-42-24L-28 17L0-31ZM0-31L28 17H-28Z" />
      <path class="shaded" d="M42-24V24L28 17ZM42 24L0 48L28 17ZM-28 17H28L0 48ZM-42 24L0 48L-28 17Z" />
      <path class="edges" d="M0-48V-31L42-24M-42 24L-28 17" />
      <text y="11">{shown}</text>
    </svg>
  );
}
