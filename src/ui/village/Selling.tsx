import { useState } from 'preact/hooks';
import type { CommandOf } from '../../entities/index.ts';
import { heroOf, sellPrice } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { ItemDetails } from '../items/index.ts';
import { Button } from '../parts/Button.tsx';
import { Credits } from '../parts/Cost.tsx';
import { Counter } from './Counter.tsx';
import { Quantity } from './Quantity.tsx';

export function Selling({ onSell }: { onSell(sale: CommandOf<'sell'>): void }) {
  const { t, game } = useUi();
  const bag = useWatch((seen) => heroOf(seen).bag);
  const [picked, setPicked] = useState({ index: 0, all: false });
  const index = Math.min(picked.index, bag.length - 1);
  const stack = bag[index];
  if (!stack) return <p class="note nothing">{t('shop.emptyBag')}</p>;
  const each = sellPrice(game, stack);
  const count = picked.all ? stack.count : 1;

  function sell(): void {
    onSell({ type: 'sell', index, count });
    // The next stack slides into this place, and must not go whole at a second press.
    setPicked({ index, all: false });
  }

  return (
    <Counter
      name={t('shop.bag')}
      wares={bag.map((gear) => {
        const price = sellPrice(game, gear);
        return {
          gear,
          remarks: gear.count > 1 && t('shop.owned', { count: gear.count }),
          price:
            price === null ? <small class="small-print">{t('shop.unwantedShort')}</small> : <Credits amount={price} />,
        };
      })}
      chosen={index}
      onChoose={(next) => next === index || setPicked({ index: next, all: false })}
      details={
        <ItemDetails gear={stack}>
          {each === null ? (
            <p class="item-bar">{t('shop.unwanted')}</p>
          ) : (
            <p>{t('shop.haggle', { cha: heroOf(game).attributes.cha })}</p>
          )}
        </ItemDetails>
      }
    >
      <Quantity
        lots={each !== null && stack.count > 1 ? [1, stack.count] : [1]}
        count={count}
        onChange={(lot) => setPicked({ index, all: lot > 1 })}
      />
      <Button tone="primary" quiet onPress={sell}>
        {t('shop.sell')} {each !== null && <Credits amount={each * count} />}
      </Button>
    </Counter>
  );
}
