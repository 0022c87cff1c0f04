import { useState } from 'preact/hooks';
import { heroOf } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { ItemDetails } from '../items/index.ts';
import { Button } from '../parts/Button.tsx';
import { Credits } from '../parts/Cost.tsx';
import { Counter } from './Counter.tsx';
import { Quantity } from './Quantity.tsx';

/** What this hero has lately sold to Rica, newest first. */
export function BuyingBack() {
  const { t, game } = useUi();
  const sold = useWatch((seen) => heroOf(seen).sold ?? []);
  const [picked, setPicked] = useState({ index: 0, all: true });
  const index = Math.min(picked.index, sold.length - 1);
  const sale = sold[index];
  const terms = t('shop.buyBack.terms', { count: game.content.village.buyBackPlaces });
  if (!sale) return <p class="note nothing">{`${t('shop.buyBack.empty')} ${terms}`}</p>;
  const count = picked.all ? sale.count : 1;

  return (
    <Counter
      name={t('shop.buyBack.list')}
      wares={sold.map((gear) => ({
        gear,
        remarks: gear.count > 1 && t('village.times', { times: gear.count }),
        price: <Credits amount={gear.price} owed />,
      }))}
      chosen={index}
      onChoose={(next) => next === index || setPicked({ index: next, all: true })}
      details={
        <ItemDetails gear={sale}>
          <p>{terms}</p>
        </ItemDetails>
      }
    >
      <Quantity
        lots={sale.count > 1 ? [1, sale.count] : [1]}
        count={count}
        onChange={(lot) => setPicked({ index, all: lot > 1 })}
      />
      <Button tone="primary" quiet onPress={() => game.send({ type: 'buyBack', index, count })}>
        {t('shop.buyBack.action')} <Credits amount={sale.price * count} owed />
      </Button>
    </Counter>
  );
}
