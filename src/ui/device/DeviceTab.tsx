import './device.css';
import { UPRIGHT_CHOICES } from '../../app/settings/settings.ts';
import { canGoFullscreen, isFullscreen, setFullscreen } from '../../platform/fullscreen.ts';
import { installation, offlineState, storeAnyway } from '../../platform/offline/index.ts';
import { isHeldUpright } from '../../platform/screen.ts';
import { canVibrate, vibrateOnce } from '../../platform/vibration.ts';
import { canKeepAwake } from '../../platform/wakeLock.ts';
import { usePolled, useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Choice } from '../parts/Choice.tsx';
import { DialogButton } from '../parts/Dialog.tsx';
import { SettingSwitch, Switch } from '../parts/Switch.tsx';
import { LayoutEditor } from '../touch/LayoutEditor.tsx';

/** It offers only what this browser has. */
export function DeviceTab() {
  const { t, settings } = useUi();
  const upright = useWatch(() => settings.values.upright);
  const isUpright = usePolled(isHeldUpright);
  const fullscreen = usePolled(isFullscreen);
  const offline = usePolled(offlineState);
  const installable = usePolled(() => installation.isOffered);

  return (
    <div class="device-settings">
      <div class="switch-row">
        {t('device.touchControls')}
        <DialogButton opens={(close) => <LayoutEditor onClose={close} />}>{t('device.arrange')}</DialogButton>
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
      {canKeepAwake() && <SettingSwitch name={t('device.keepAwake')} setting="keepAwake" />}
      {canVibrate() && <SettingSwitch name={t('device.vibration')} setting="vibration" onSwitchOn={vibrateOnce} />}
      <div class="switch-row">
        <p class="note" role="status">
          {t(`device.offline.${offline}`)}
        </p>
        {offline === 'heldBack' && <Button onPress={storeAnyway}>{t('device.store')}</Button>}
        {installable && <Button onPress={() => installation.ask()}>{t('device.install')}</Button>}
      </div>
    </div>
  );
}
