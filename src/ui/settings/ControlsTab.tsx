import './bindings.css';
import { useState } from 'preact/hooks';
import { USUAL_TOUCH_LAYOUT } from '../../app/settings/touchLayout.ts';
import { CONTROLS, DEFAULT_BINDINGS, SLOTS, type Slot } from '../../platform/input/index.ts';
import { useControls, useUi } from '../context.ts';
import { ConfirmButton } from '../parts/Confirm.tsx';
import { Controls, DUEL_CONTROLS, FIGHT_CONTROLS } from '../screens/Controls.tsx';
import { BindingRow } from './BindingRow.tsx';
import { PadSwitch } from './PadSwitch.tsx';
import { Rebinding } from './Rebinding.tsx';

export function ControlsTab() {
  const { t, settings } = useUi();
  const { device } = useControls();
  const [slot, setSlot] = useState<Slot | null>(null);

  function reset(): void {
    settings.change({ bindings: DEFAULT_BINDINGS, touch: USUAL_TOUCH_LAYOUT, pads: true });
  }

  return (
    <>
      {device === 'touch' && <Controls actions={FIGHT_CONTROLS} />}
      {device === 'touch' && <Controls actions={['ring', ...DUEL_CONTROLS]} />}
      <table class="bindings">
        <thead>
          <tr>
            <td>
              <ConfirmButton question={t('remap.resetQuestion')} consequence={t('remap.resetCost')} onConfirm={reset}>
                {t('remap.reset')}
              </ConfirmButton>
            </td>
            <th scope="col" colSpan={SLOTS.keys}>
              {t('remap.hardware.keys')}
            </th>
            <th scope="col">{t('remap.hardware.pad')}</th>
          </tr>
        </thead>
        <tbody>
          {CONTROLS.map((control) => (
            <BindingRow key={control} control={control} onChoose={setSlot} />
          ))}
        </tbody>
      </table>
      <PadSwitch />
      {device !== 'touch' && <Controls actions={['pause', 'ring', ...DUEL_CONTROLS]} />}
      <p class="note">{t('controls.more')}</p>
      {slot && <Rebinding slot={slot} onClose={() => setSlot(null)} />}
    </>
  );
}
