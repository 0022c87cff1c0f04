import './device.css';
import { useState } from 'preact/hooks';
import { UPRIGHT_CHOICES } from '../../app/settings/settings.ts';
import { canGoFullscreen, isFullscreen, setFullscreen } from '../../platform/fullscreen.ts';
import { installation, offlineState } from '../../platform/offline/index.ts';
import { isHeldUpright } from '../../platform/screen.ts';
import { canVibrate, vibrateOnce } from '../../platform/vibration.ts';
import { canKeepAwake } from '../../platform/wakeLock.ts';
import { usePolled, useUi, useWatch } from '../context.ts';
import { Above } from '../parts/Above.tsx';
import { Button } from '../parts/Button.tsx';
import { Choice } from '../parts/Choice.tsx';
import { Switch } from '../parts/Switch.tsx';
import { LayoutEditor } from '../touch/LayoutEditor.tsx';

/** It offers only what this browser has. */
export function DeviceTab() {
  const { t, settings } = useUi();
  const [arranging, setArranging] = useState(false);
  const { vibration, keepAwake, upright } = useWatch(() => settings.values);
  const isUpright = usePolled(isHeldUpright);
  const fullscreen = usePolled(isFullscreen);
  const offline = usePolled(offlineState);
  const installable = usePolled(() => installation.isOffered);

  function setVibration(on: boolean): void {
    settings.change({ vibration: on });
    if (on) vibrateOnce();
  }

  return (
    <div class="device-settings">
      <div class="switch-row">
        {t('device.touchControls')}
        <Button onPress={() => setArranging(true)}>{t('device.arrange')}</Button>
      </div>
      {isUpright && (
        <div class="switch-row">
          {t('device.upright.name')}
          <Choice
            name={t('device.upright.name')}
            class="upright-choices"
            options={UPRIGHT_CHOICES}
            chosen={upright}
            onChoose={(choice) => settings.change({ upright: choice })}
          >
            {(choice) => t(`device.upright.${choice}`)}
          </Choice>
        </div>
      )}
      {canGoFullscreen() && <Switch name={t('device.fullscreen')} on={fullscreen} onChange={setFullscreen} />}
      {canKeepAwake() && (
        <Switch name={t('device.keepAwake')} on={keepAwake} onChange={(on) => settings.change({ keepAwake: on })} />
      )}
      {canVibrate() && <Switch name={t('device.vibration')} on={vibration} onChange={setVibration} />}
      <div class="switch-row">
        <p class="note" role="status">
          {t(`device.offline.${offline}`)}
        </p>
        {installable && <Button onPress={() => installation.ask()}>{t('device.install')}</Button>}
      </div>
      {arranging && (
        <Above>
          <LayoutEditor onClose={() => setArranging(false)} />
        </Above>
      )}
    </div>
  );
}
