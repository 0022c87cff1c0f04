import './touch.css';
import { useRef, useState } from 'preact/hooks';
import {
  moveControl,
  TOUCH_CONTROLS,
  TOUCH_SIZES,
  type TouchControl,
  USUAL_TOUCH_LAYOUT,
} from '../../app/settings/touchLayout.ts';
import { HEADINGS } from '../../platform/input/index.ts';
import { centreOf, type Point, type Rect } from '../../rules/geometry.ts';
import { useTouch, useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Choice } from '../parts/Choice.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
import { useFinger } from './finger.ts';
import { styleAt, useTouchLayout } from './useTouchLayout.ts';

const KEY_STEP_PX = 16;

interface HandleProps {
  control: TouchControl;
  ring: Rect;
  /** Taken up by a key or a pad's button, for the arrows to move. */
  carried: boolean;
  onCarry(): void;
  onDrag(middle: Point): void;
}

function Handle({ control, ring, carried, onCarry, onDrag }: HandleProps) {
  const { t } = useUi();
  const grip = useRef<Point>({ x: 0, y: 0 });
  const finger = useFinger({
    down({ x, y }) {
      const middle = centreOf(ring);
      grip.current = { x: middle.x - x, y: middle.y - y };
    },
    move: ({ x, y }) => onDrag({ x: x + grip.current.x, y: y + grip.current.y }),
    up: () => {},
  });
  return (
    <button
      type="button"
      class="touch-ring touch-handle"
      style={styleAt(ring)}
      aria-label={t(`device.control.${control}`)}
      aria-pressed={carried}
      onClick={({ detail }) => detail === 0 && onCarry()}
      {...finger}
    >
      {control === 'stick' ? <span class="stick-knob" /> : <Icon name={control} />}
    </button>
  );
}

/** Shows the controls as they will be in play, to be dragged. Each change is stored at once. */
export function LayoutEditor({ onClose }: { onClose(): void }) {
  const { t, settings } = useUi();
  const { layout, glass, placed, change } = useTouchLayout();
  const [carried, setCarried] = useState<TouchControl | null>(null);
  const move = (control: TouchControl, to: Point): void =>
    change(moveControl(settings.values.touch, control, to, glass));

  function onKey(code: string): boolean {
    const heading = HEADINGS[code];
    if (code === 'Tab') setCarried(null);
    if (!carried || !heading) return false;
    const { x, y } = centreOf(placed[carried].ring);
    move(carried, { x: x + heading.x * KEY_STEP_PX, y: y + heading.y * KEY_STEP_PX });
    return true;
  }

  return (
    <Dialog name={t('device.arrange')} onBack={carried ? () => setCarried(null) : onClose} onKey={onKey} above>
      <div class="layout-editor">
        <div class="row">
          <Choice<number>
            name={t('device.size')}
            class="touch-sizes"
            options={TOUCH_SIZES}
            chosen={layout.size}
            onChoose={(size) => change({ size })}
          >
            {(share) => t('sound.percent', { share })}
          </Choice>
          <Button onPress={() => change({ mirrored: !layout.mirrored })}>{t('device.mirror')}</Button>
          <Button onPress={() => change(USUAL_TOUCH_LAYOUT)}>{t('device.reset')}</Button>
          <Button tone="primary" first onPress={onClose}>
            {t('device.done')}
          </Button>
        </div>
        <p class="note">{t(useTouch() ? 'device.dragHelp' : 'device.carryHelp')}</p>
        {TOUCH_CONTROLS.map((control) => (
          <Handle
            key={control}
            control={control}
            ring={placed[control].ring}
            carried={carried === control}
            onCarry={() => setCarried(carried === control ? null : control)}
            onDrag={(to) => move(control, to)}
          />
        ))}
      </div>
    </Dialog>
  );
}
