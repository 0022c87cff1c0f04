import { useUi, useWatch } from '../context.ts';
import { Cost } from '../parts/Cost.tsx';

/** An amount of credits. One that is `owed` is marked when the bank cannot meet it. */
export function Credits({ amount, owed = false }: { amount: number; owed?: boolean }) {
  const { t } = useUi();
  const isShort = useWatch(({ world }) => owed && amount > world.home.bank);
  return (
    <Cost
      class="credits"
      icon="coin"
      amount={amount}
      name={t('village.price', { credits: amount })}
      isShort={isShort}
    />
  );
}
