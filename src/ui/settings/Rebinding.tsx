import { useState } from 'preact/hooks';
import { bindingRefusal, hardwareOf, PAD, rebound, type Slot } from '../../platform/input/index.ts';
import { useControls, useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';

const CANCEL = { keys: 'Escape', pad: PAD.start };
const CLEAR = 'Backspace';

/** Waits for the key or button that is to fill a slot. Esc or Start cancels, and Backspace empties it, whichever kind it is. */
export function Rebinding({ slot, onClose }: { slot: Slot; onClose(): void }) {
  const { t, settings, audio } = useUi();
  const controls = useControls();
  const [refused, setRefused] = useState<ReturnType<typeof bindingRefusal>>(null);
  const { hardware, control } = slot;

  function fill(code: string | null): void {
    audio.playUi('press');
    settings.change({ bindings: rebound(controls.bindings, slot, code) });
    onClose();
  }

  function onKey(code: string): boolean {
    const isOffered = hardwareOf(code) === hardware;
    const refusal = bindingRefusal(control, code);
    if (code === PAD.start || (code === PAD.east && !isOffered)) onClose();
    else if (code === CLEAR) fill(null);
    else if (!isOffered) return false;
    else if (refusal) setRefused(refusal);
    else fill(code);
    return true;
  }

  return (
    <PanelDialog
      name={t(`remap.control.${control}`)}
      raw
      onBack={onClose}
      onKey={onKey}
      class="confirm rebinding"
      above
    >
      <p>{t(`remap.press.${hardware}`, { cancel: controls.label(CANCEL[hardware]), clear: controls.label(CLEAR) })}</p>
      <p role="alert">{refused && t(`remap.refusal.${refused}`)}</p>
      <div class="row">
        <Button first onPress={onClose}>
          {t('common.cancel')}
        </Button>
        <Button quiet onPress={() => fill(null)}>
          {t('remap.clear')}
        </Button>
      </div>
    </PanelDialog>
  );
}
