import { useUi, useWatch } from '../context.ts';
import { Icon } from './Icon.tsx';

const ICONS = { credits: 'coin', price: 'gold' };

interface CostProps {
  class: 'credits' | 'price';
  amount: number;
  name: string;
  /** It is more than the player has. */
  isShort: boolean;
}

/** A sum of money. One that cannot be met is locked as well as red. */
function Cost({ class: look, amount, name, isShort }: CostProps) {
  const { t } = useUi();
  const label = isShort ? t('spoken.tooDear', { price: name }) : name;
  return (
    <span class={`${look} ${isShort ? 'short' : ''}`} role="img" aria-label={label}>
      <Icon name={isShort ? 'lock' : ICONS[look]} /> {t('common.amount', { amount })}
    </span>
  );
}

/** An amount of credits. One that is `owed` is marked when the bank cannot meet it. */
export function Credits({ amount, owed = false }: { amount: number; owed?: boolean }) {
  const { t } = useUi();
  const isShort = useWatch(({ world }) => owed && amount > world.home.bank);
  return <Cost class="credits" amount={amount} name={t('village.price', { credits: amount })} isShort={isShort} />;
}

/** A price in the credits that the hero carries. */
export function CarriedPrice({ credits }: { credits: number }) {
  const { t } = useUi();
  const isShort = useWatch(({ world }) => credits > (world.run?.credits ?? 0));
  return <Cost class="credits" amount={credits} name={t('village.price', { credits })} isShort={isShort} />;
}

export function Price({ gold }: { gold: number }) {
  const { t } = useUi();
  const isShort = useWatch(({ world }) => gold > (world.run?.gold ?? 0));
  return <Cost class="price" amount={gold} name={t('visit.price', { gold })} isShort={isShort} />;
}
