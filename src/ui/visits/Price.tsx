import { useUi, useWatch } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';

export function Price({ gold }: { gold: number }) {
  const { t } = useUi();
  const isShort = useWatch(({ world }) => gold > (world.run?.gold ?? 0));
  return (
    <span class={`price ${isShort ? 'short' : ''}`} role="img" aria-label={t('visit.price', { gold })}>
      <Icon name="gold" /> {t('common.amount', { amount: gold })}
    </span>
  );
}
