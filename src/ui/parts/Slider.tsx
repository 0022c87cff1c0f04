import { useUi } from '../context.ts';

interface SliderProps {
  name: string;
  /** From 0 to 1. */
  share: number;
  onChange(share: number): void;
}

export function Slider({ name, share, onChange }: SliderProps) {
  const { t } = useUi();
  return (
    <label class="slider">
      {name}
      <input
        type="range"
        min={0}
        max={1}
        step={0.1}
        value={share}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{t('sound.percent', { share })}</span>
    </label>
  );
}
