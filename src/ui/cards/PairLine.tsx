import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { nearestPairs, otherHalf } from './pairs.ts';

/** What a card pairs with, whether this run holds that half, and what the two become. Several pairs take a line each. */
export function PairLine({ half }: { half: string }) {
  const { t, game } = useUi();
  const nearest = nearestPairs(game.content, game.world.run?.build, half);
  if (!nearest) return null;
  const { standing, pairs } = nearest;
  const isOne = pairs.length === 1;
  return (
    <span class={`pair ${standing} ${isOne ? '' : 'several'}`}>
      {pairs.map((pair) => {
        const other = otherHalf(pair, half);
        const names = { other: t(`card.${other}`), awakening: t(`card.${pair.id}`) };
        return (
          <span key={pair.id} class="pair-row">
            <Icon name={other} />
            <span>
              {(isOne || standing !== 'ready') && <span>{t(`pair.${standing}.with`, names)}</span>}
              {(isOne || standing === 'ready') && <span>{t(`pair.${standing}.into`, names)}</span>}
            </span>
          </span>
        );
      })}
    </span>
  );
}
