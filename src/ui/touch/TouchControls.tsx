import './touch.css';
import { useRef, useState } from 'preact/hooks';
import type { Placed } from '../../app/settings/touchLayout.ts';
import { type Action, moveStick, readStick, type Stick } from '../../platform/input/index.ts';
import { boxAround, type Point } from '../../rules/geometry.ts';
import { usableInReach } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { useFinger } from './finger.ts';
import { styleAt, useTouchLayout } from './useTouchLayout.ts';

const STICK = 'stick';

function scaled({ x, y }: Point, by: number): Point {
  return { x: x * by, y: y * by };
}

/** The stick is worked out at the usual size, so a larger one also asks for a longer pull. */
function FloatingStick({ ring, zone, size }: Placed & { size: number }) {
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
    down: (at) => update({ base: scaled(at, 1 / size), thumb: scaled(at, 1 / size) }),
    move: (at) => update(latest.current && moveStick(latest.current, scaled(at, 1 / size))),
    up: () => update(null),
  });
  const base = stick ? boxAround(scaled(stick.base, size), ring) : ring;
  const pull = stick && scaled({ x: stick.thumb.x - stick.base.x, y: stick.thumb.y - stick.base.y }, size);
  const knob = pull ? { translate: `${pull.x}px ${pull.y}px` } : {};
  return (
    <div class="stick" style={styleAt(zone)} data-testid="stick" data-held={stick !== null} {...finger}>
      <div class="touch-ring" style={styleAt(base, zone)}>
        <div class="stick-knob" style={knob} />
      </div>
    </div>
  );
}

function TouchButton({ action, ring, zone, lit = false }: Placed & { action: Exclude<Action, 'drop'>; lit?: boolean }) {
  const { t, input } = useUi();
  const [held, setHeld] = useState(false);
  const finger = useFinger(
    {
      down() {
        setHeld(true);
        input.press(action, action);
      },
      up() {
        setHeld(false);
        input.lift(action);
      },
    },
    // Two fingers may drum on a button, and each is a press.
    { takesOver: true },
  );
  return (
    <button
      type="button"
      class={`touch-button ${action}`}
      style={styleAt(zone)}
      tabIndex={-1}
      aria-label={t(`touch.${action}`)}
      data-testid={action}
      data-held={held}
      data-lit={lit}
      {...finger}
    >
      <span class="touch-ring" style={styleAt(ring, zone)}>
        <Icon name={action} />
      </span>
    </button>
  );
}

/** They stay in the page while not `shown`, so that a thumb that rests on the stick through an offer still steers. */
export function TouchControls({ shown }: { shown: boolean }) {
  const { layout, placed } = useTouchLayout();
  const lit = useWatch((game) => game.screen === 'play' && usableInReach(game)?.ready === true);
  return (
    <div style={{ visibility: shown ? 'visible' : 'hidden' }}>
      <FloatingStick {...placed.stick} size={layout.size} />
      <TouchButton action="jump" {...placed.jump} />
      <TouchButton action="interact" {...placed.interact} lit={lit} />
    </div>
  );
}
