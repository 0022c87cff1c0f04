import { canIgnoreSilentMode, hasSilentMode, isSoundFailing } from '../../platform/audio/index.ts';
import { usePolled, useUi, useWatch } from '../context.ts';
import { Slider } from '../parts/Slider.tsx';
import { SettingSwitch } from '../parts/Switch.tsx';

const KINDS = ['effects', 'music'] as const;

export function SoundTab() {
  const { t, audio, settings } = useUi();
  const { volumes, ignoreSilentMode } = useWatch(() => settings.values);
  const isFailing = usePolled(isSoundFailing);
  function set(kind: (typeof KINDS)[number], share: number): void {
    settings.change({ volumes: { ...settings.values.volumes, [kind]: share } });
    if (kind === 'effects') audio.playUi('press');
  }
  return (
    <>
      {KINDS.map((kind) => (
        <Slider key={kind} name={t(`sound.${kind}`)} share={volumes[kind]} onChange={(share) => set(kind, share)} />
      ))}
      {hasSilentMode() && canIgnoreSilentMode() && (
        <SettingSwitch name={t('device.ignoreSilentMode')} setting="ignoreSilentMode" />
      )}
      {hasSilentMode() && !ignoreSilentMode && <p class="note">{t('device.silentMode')}</p>}
      {isFailing && (
        <p class="note" role="status">
          {t('device.soundFailing')}
        </p>
      )}
    </>
  );
}
