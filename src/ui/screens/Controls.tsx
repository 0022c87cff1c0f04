import type { Controls as Held } from '../../app/settings/controls.ts';
import { type Control, type Hardware, PAD, POTION_KEYS } from '../../platform/input/index.ts';
import { useControls, useUi } from '../context.ts';

export const FIGHT_CONTROLS = ['move', 'jump', 'drop', 'use', 'map', 'bag', 'pause'];
export const DUEL_CONTROLS = ['play', 'target', 'potion', 'piles', 'endTurn', 'explain'];

const BOUND: Record<string, Control[]> = {
  move: ['left', 'right'],
  jump: ['jump'],
  drop: ['drop'],
  ring: ['interact'],
  use: ['interact'],
  map: ['map'],
  bag: ['bag'],
  piles: ['inspect'],
  endTurn: ['endTurn'],
};

const FIXED: Record<string, Record<Hardware, string[]>> = {
  pause: { keys: ['Escape'], pad: [PAD.start] },
  play: { keys: ['Digit1', 'Digit2', 'Digit3'], pad: [PAD.left, PAD.right, PAD.south] },
  target: { keys: ['ArrowLeft', 'ArrowRight'], pad: [PAD.leftBumper, PAD.rightBumper] },
  potion: { keys: POTION_KEYS, pad: [PAD.leftTrigger] },
  explain: { keys: ['Tab'], pad: [PAD.up] },
};

function capsOf(controls: Held, hardware: Hardware, action: string): (string | null)[] {
  const fixed = FIXED[action]?.[hardware].map((code) => controls.label(code));
  return fixed ?? (BOUND[action] ?? []).map((control) => controls.prompt(control));
}

/** The keys, buttons or gesture for one action. */
export function Caps({ action }: { action: string }) {
  const { t } = useUi();
  const controls = useControls();
  const { device } = controls;
  const caps = device === 'touch' ? [t(`controls.${action}.touch`)] : capsOf(controls, device, action);
  return (
    <span>
      {caps.map((cap, index) => (
        <kbd key={index}>{cap}</kbd>
      ))}
    </span>
  );
}

/** What does what, for the device in the player's hands. */
export function Controls({ actions }: { actions: readonly string[] }) {
  const { t, game } = useUi();
  const offered = actions.filter((action) => action !== 'map' || game.content.features.minimap.enabled);
  return (
    <ul class="controls" aria-label={t('controls.heading')}>
      {offered.map((action) => (
        <li key={action}>
          <Caps action={action} />
          {t(`controls.${action}.name`)}
        </li>
      ))}
    </ul>
  );
}
