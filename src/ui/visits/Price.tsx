import { useUi, useWatch } from '../context.ts';
import { Cost } from '../parts/Cost.tsx';

export function Price({ gold }: { gold: number }) {
  const { t } = useUi();
  const isShort = useWatch(({ world }) => gold > (world.run?.gold ?? 0));
  return <Cost class="price" icon="gold" amount={gold} name={t('visit.price', { gold })} isShort={isShort} />;
}
