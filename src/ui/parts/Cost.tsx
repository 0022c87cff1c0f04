import { useUi } from '../context.ts';
import { Icon } from './Icon.tsx';

interface CostProps {
  class: string;
  icon: string;
  amount: number;
  name: string;
  /** It is more than the player has. */
  isShort: boolean;
}

/** A sum of money. One that cannot be met is locked as well as red. */
export function Cost({ class: look, icon, amount, name, isShort }: CostProps) {
  const { t } = useUi();
  const label = isShort ? t('spoken.tooDear', { price: name }) : name;
  return (
    <span class={`${look} ${isShort ? 'short' : ''}`} role="img" aria-label={label}>
      <Icon name={isShort ? 'lock' : icon} /> {t('common.amount', { amount })}
    </span>
  );
}
