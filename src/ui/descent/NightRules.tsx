import './descent.css';
import { useUi } from '../context.ts';
import { nightRuleTexts } from './descentText.ts';

export function NightRules({ night }: { night: number }) {
  const ui = useUi();
  const rules = nightRuleTexts(ui, ui.game.content, night);
  return (
    <ul class="night-rules" aria-label={ui.t('nightRule.heading')}>
      {rules.length === 0 && <li>{ui.t('nightRule.none')}</li>}
      {rules.map(({ name, text }) => (
        <li key={name}>
          <b>{name}</b> · {text}
        </li>
      ))}
    </ul>
  );
}
