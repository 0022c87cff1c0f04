import { useUi, useWatch } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';

/** An amount of credits. One that is `owed` turns red when the bank cannot meet it. */
export function Credits({ amount, owed = false }: { amount: number; owed?: boolean }) {
  const { t } = useUi();
  const isShort = useWatch(({ world }) => owed && amount > world.home.bank);
  return (
    <span class={`credits ${isShort ? 'short' : ''}`} role="img" aria-label={t('village.price', { credits: amount })}>
      <Icon name="coin" /> {t('common.amount', { amount })}
    </span>
  );
}
