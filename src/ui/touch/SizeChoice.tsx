import { TOUCH_SIZES } from '../../app/touchLayout.ts';
import { useUi, useWatch } from '../context.ts';
import { Choice } from '../parts/Choice.tsx';

export function SizeChoice() {
  const { t, settings } = useUi();
  const layout = useWatch(() => settings.values.touch);
  return (
    <Choice<number>
      name={t('device.size')}
      class="touch-sizes"
      options={TOUCH_SIZES}
      chosen={layout.size}
      onChoose={(size) => settings.change({ touch: { ...layout, size } })}
    >
      {(share) => t('sound.percent', { share })}
    </Choice>
  );
}
