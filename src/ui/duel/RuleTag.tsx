import './rules.css';
import { Icon } from '../parts/Icon.tsx';
import type { ShownRule } from './enemyRules.ts';
import { useFlash } from './useFlash.ts';

/** The icon and name of an enemy's rule, over its health bar. It flashes as the rule does its work. */
export function RuleTag({ id, shown: { rule, name, count } }: { id: number; shown: ShownRule }) {
  const ref = useFlash((event) => (event.type === 'ruleFired' || event.type === 'traitHeld') && event.id === id);
  return (
    <span ref={ref} class="rule-tag">
      <Icon name={rule.icon} />
      <span>{name}</span>
      {count && <b key={count}>{count}</b>}
    </span>
  );
}
