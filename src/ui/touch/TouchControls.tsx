import './touch.css';
import { useRef, useState } from 'preact/hooks';
import { type Action, moveStick, readStick, type Stick } from '../../platform/input/index.ts';
import { usableInReach } from '../../systems/queries.ts';
import { useUi, useWatch } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { useFinger } from './finger.ts';

const STICK = 'stick';

function FloatingStick() {
  const { input } = useUi();
  // Several moves may arrive between two renders, so the latest is also kept outside the state.
  const latest = useRef<Stick | null>(null);
  const [stick, setStick] = useState<Stick | null>(null);

  function update(next: Stick | null): void {
    latest.current = next;
    setStick(next);
    const { direction, drop } = next ? readStick(next) : { direction: 0, drop: false };
    input.steer(STICK, direction);
    if (drop) input.press(STICK, 'drop');
    else input.lift(STICK);
  }

  const finger = useFinger({
    down: (at) => update({ base: at, thumb: at }),
    move: (at) => update(latest.current && moveStick(latest.current, at)),
    up: () => update(null),
  });
  const base = stick ? { left: `${stick.base.x}px`, top: `${stick.base.y}px` } : {};
  const knob = stick ? { translate: `${stick.thumb.x - stick.base.x}px ${stick.thumb.y - stick.base.y}px` } : {};
  return (
    <div class="stick" data-testid="stick" data-held={stick !== null} {...finger}>
      <div class="touch-ring" style={base}>
        <div class="stick-knob" style={knob} />
      </div>
    </div>
  );
}

function TouchButton({ action, lit = false }: { action: Exclude<Action, 'drop'>; lit?: boolean }) {
  const { t, input } = useUi();
  const [held, setHeld] = useState(false);
  const finger = useFinger({
    down() {
      setHeld(true);
      input.press(action, action);
    },
    up() {
      setHeld(false);
      input.lift(action);
    },
  });
  return (
    <button
      type="button"
      class={`touch-button ${action}`}
      tabIndex={-1}
      aria-label={t(`touch.${action}`)}
      data-testid={action}
      data-held={held}
      data-lit={lit}
      {...finger}
    >
      <span class="touch-ring">
        <Icon name={action} />
      </span>
    </button>
  );
}

/** They stay in the page while not `shown`, so that a thumb that rests on the stick through an offer still steers. */
export function TouchControls({ shown }: { shown: boolean }) {
  const lit = useWatch((game) => game.screen === 'play' && usableInReach(game)?.ready === true);
  return (
    <div style={{ visibility: shown ? 'visible' : 'hidden' }}>
      <FloatingStick />
      <TouchButton action="jump" />
      <TouchButton action="interact" lit={lit} />
    </div>
  );
}
