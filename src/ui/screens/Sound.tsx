import { useUi, useWatch } from '../context.ts';
import { Slider } from '../parts/Slider.tsx';

const KINDS = ['effects', 'music'] as const;

export function Sound() {
  const { t, audio, volumes } = useUi();
  useWatch(() => volumes);
  function set(kind: (typeof KINDS)[number], share: number): void {
    volumes[kind] = share;
    audio.setVolumes(volumes);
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
