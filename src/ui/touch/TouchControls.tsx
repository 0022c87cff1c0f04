import './touch.css';
import { useRef, useState } from 'preact/hooks';
import type { Placed, TouchControl } from '../../app/settings/touchLayout.ts';
import { moveStick, readStick, type Stick } from '../../platform/input/index.ts';
import { boxAround, type Point } from '../../rules/geometry.ts';
import { bellOf, usableInReach } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { isRingEnding } from '../duel/ring.ts';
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

  const finger = useFinger(
    {
      down: (at) => update({ base: scaled(at, 1 / size), thumb: scaled(at, 1 / size) }),
      move: (at) => update(latest.current && moveStick(latest.current, scaled(at, 1 / size))),
      up: () => update(null),
    },
    { adopts: true },
  );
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

interface TouchButtonProps extends Placed {
  action: Exclude<TouchControl, 'stick'>;
  lit?: boolean;
  onPress(): void;
}

function TouchButton({ action, ring, zone, lit = false, onPress }: TouchButtonProps) {
  const { t, input } = useUi();
  const [held, setHeld] = useState(false);
  const finger = useFinger(
    {
      down() {
        setHeld(true);
        onPress();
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

function visibleIf(isShown: boolean) {
  return { visibility: isShown ? 'visible' : 'hidden' };
}

/** They stay in the page while not `shown`, so that a thumb that rests on the stick through an offer still steers. */
export function TouchControls({ shown }: { shown: boolean }) {
  const { game, input } = useUi();
  const { layout, placed } = useTouchLayout();
  const lit = useWatch((seen) => seen.screen === 'play' && usableInReach(seen)?.ready === true);
  const canRing = useWatch((seen) => bellOf(seen)?.canRing === true);
  // The thumb goes back to the stick while the monsters still answer the bell's turn.
  const isReturning = useWatch(({ world }) => isRingEnding(world.run?.duel));

  /** The key rings the bell too, but this button is too near the jump button for that. */
  function interact(): void {
    if (usableInReach(game) || !bellOf(game)?.isFull) input.press('interact', 'interact');
  }

  function ring(): void {
    if (input.refresh()) game.send({ type: 'ringBell' });
  }

  return (
    <div style={visibleIf(shown)}>
      <div style={visibleIf(shown || isReturning)}>
        <FloatingStick {...placed.stick} size={layout.size} />
      </div>
      <TouchButton action="jump" {...placed.jump} onPress={() => input.press('jump', 'jump')} />
      <TouchButton action="interact" {...placed.interact} lit={lit} onPress={interact} />
      {canRing && <TouchButton action="bell" {...placed.bell} onPress={ring} />}
    </div>
  );
}
