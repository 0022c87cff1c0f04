import { useUi } from '../context.ts';
import { Choice } from '../parts/Choice.tsx';

interface QuantityProps {
  lots: readonly number[];
  count: number;
  onChange(count: number): void;
}

export function Quantity({ lots, count, onChange }: QuantityProps) {
  const { t } = useUi();
  if (lots.length < 2) return null;
  return (
    <Choice name={t('shop.quantity')} options={lots} chosen={count} onChoose={onChange}>
      {(times) => t('village.times', { times })}
    </Choice>
  );
}
