import './signed.css';
import { useUi } from '../context.ts';

/** A change to a number, coloured by which way it goes. */
export function Signed({ value }: { value: number }) {
  const { t } = useUi();
  return (
    <span class="signed" data-sign={Math.sign(value)}>
      {value === 0 ? t('common.amount', { amount: 0 }) : t('gear.signed', { value })}
    </span>
  );
}
