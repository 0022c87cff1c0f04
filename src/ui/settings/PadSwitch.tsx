import { useState } from 'preact/hooks';
import { useUi, useWatch } from '../context.ts';
import { Confirm } from '../parts/Confirm.tsx';
import { Switch } from '../parts/Switch.tsx';

/** A pad that switches itself off cannot undo it, so then it asks first. */
export function PadSwitch() {
  const { t, settings, controls } = useUi();
  const on = useWatch(() => settings.values.pads);
  const [asking, setAsking] = useState(false);

  function set(pads: boolean): void {
    settings.change({ pads });
    setAsking(false);
  }

  return (
    <>
      <Switch name={t('pad.switch')} on={on} onChange={on && controls.device === 'pad' ? () => setAsking(true) : set} />
      {asking && (
        <Confirm
          question={t('pad.offQuestion')}
          consequence={t('pad.offCost')}
          action={t('pad.off')}
          onConfirm={() => set(false)}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}
