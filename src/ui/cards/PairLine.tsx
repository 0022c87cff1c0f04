import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { otherHalf, pairOf, standingOf } from './pairs.ts';

/** What a card pairs with, whether this run holds that half, and what the two become. */
export function PairLine({ half }: { half: string }) {
  const { t, game } = useUi();
  const { content, world } = game;
  const pair = pairOf(content, half);
  if (!pair) return null;
  const other = otherHalf(pair, half);
  const standing = world.run ? standingOf(content, world.run.build, pair, half) : 'plain';
  const names = { other: t(`card.${other}`), awakening: t(`card.${pair.id}`) };
  return (
    <span class={`pair ${standing}`}>
      <Icon name={other} />
      <span>
        <span>{t(`pair.${standing}.with`, names)}</span>
        <span>{t(`pair.${standing}.into`, names)}</span>
      </span>
    </span>
  );
}
