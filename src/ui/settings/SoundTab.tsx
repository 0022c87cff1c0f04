import { useUi, useWatch } from '../context.ts';
import { Slider } from '../parts/Slider.tsx';

const KINDS = ['effects', 'music'] as const;

export function SoundTab() {
  const { t, audio, settings } = useUi();
  const volumes = useWatch(() => settings.values.volumes);
  function set(kind: (typeof KINDS)[number], share: number): void {
    settings.change({ volumes: { ...settings.values.volumes, [kind]: share } });
    if (kind === 'effects') audio.playUi('press');
  }
  return (
    <>
      {KINDS.map((kind) => (
        <Slider key={kind} name={t(`sound.${kind}`)} share={volumes[kind]} onChange={(share) => set(kind, share)} />
      ))}
    </>
  );
}
