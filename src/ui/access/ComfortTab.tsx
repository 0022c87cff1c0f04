import './access.css';
import { usePolled, useUi } from '../context.ts';
import { Switch } from '../parts/Switch.tsx';

const SWITCHES = ['largeText', 'outlines', 'noFlashes', 'reducedMotion', 'noShake'] as const;

export function ComfortTab() {
  const { t, settings, comfort } = useUi();
  const shown = usePolled(() => comfort);
  return (
    <div class="comforts">
      {SWITCHES.map((name) => (
        <div key={name}>
          <Switch
            name={t(`comfort.${name}.name`)}
            on={shown[name]}
            onChange={(on) => settings.change({ comfort: { ...settings.values.comfort, [name]: on } })}
          />
          <p class="note">{t(`comfort.${name}.help`)}</p>
        </div>
      ))}
    </div>
  );
}
