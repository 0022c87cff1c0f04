import { useState } from 'preact/hooks';
import type { ItemDef } from '../../content/index.ts';
import type { Gear, Hero } from '../../entities/index.ts';
import { appetiteOf, compareGear, heroOf } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { ItemDetails } from '../items/index.ts';
import { Button } from '../parts/Button.tsx';
import { Credits } from '../parts/Cost.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Counter } from './Counter.tsx';
import { Quantity } from './Quantity.tsx';
import { itemsOn, lotsOf, type Shelf } from './shelves.ts';

function plain({ id }: ItemDef): Gear {
  return { item: id, enchant: 0 };
}

/** In the bag and worn. */
function countOwned({ bag, equipment }: Hero, { id }: ItemDef): number {
  const worn = Object.values(equipment).filter(({ item }) => item === id).length;
  return bag.reduce((owned, { item, count }) => (item === id ? owned + count : owned), worn);
}

function Remarks({ item }: { item: ItemDef }) {
  const { t } = useUi();
  const { count, str } = useWatch((game) => ({
    count: countOwned(heroOf(game), item),
    str: heroOf(game).attributes.str,
  }));
  const { strength } = item;
  return (
    <>
      {strength > 0 && (
        <span class={strength > str ? 'short' : ''}>
          {strength > str && <Icon name="lock" />}
          {t('shop.needs', { strength })}{' '}
        </span>
      )}
      {count > 0 && <span class="owned">{t('shop.owned', { count })}</span>}
    </>
  );
}

/** One shelf's wares. What can be worn, eaten or drunk is offered as soon as it is bought. */
export function Buying({ shelf }: { shelf: Shelf }) {
  const { t, game } = useUi();
  const [{ index, count, offered }, setOrder] = useState({ index: 0, count: 1, offered: false });
  const items = itemsOn(game.content, shelf);
  const item = items[index];
  if (!item) return null;
  const gear = plain(item);
  const use = item.slot ? 'wear' : item.kind === 'food' || item.kind === 'drink' ? item.kind : null;
  const endOffer = (): void => setOrder({ index, count, offered: false });

  const buy = (): void => {
    const owned = countOwned(heroOf(game), item);
    game.send({ type: 'buy', item: item.id, count });
    const canEat = appetiteOf(game.content, heroOf(game)) > 0;
    const canUse =
      use === 'wear' ? compareGear(game, gear).refusal === null : use === 'drink' || (use === 'food' && canEat);
    setOrder({ index, count, offered: canUse && countOwned(heroOf(game), item) > owned });
  };

  const accept = (): void => {
    const place = heroOf(game).bag.findIndex((stack) => stack.item === item.id && stack.enchant === 0);
    game.send({ type: use === 'wear' ? 'equip' : 'useItem', index: place });
    endOffer();
  };

  return (
    <Counter
      name={t('shop.wares')}
      wares={items.map((each) => ({
        gear: plain(each),
        remarks: <Remarks item={each} />,
        price: <Credits amount={each.price} owed />,
      }))}
      chosen={index}
      onChoose={(next) => next === index || setOrder({ index: next, count: 1, offered: false })}
      details={<ItemDetails gear={gear} />}
    >
      {offered ? (
        <Button key="keep" onPress={endOffer}>
          {t('shop.keep')}
        </Button>
      ) : (
        <Quantity lots={lotsOf(item)} count={count} onChange={(lot) => setOrder({ index, count: lot, offered })} />
      )}
      <Button key="main" tone="primary" quiet onPress={offered ? accept : buy}>
        {offered ? t(`shop.use.${use}`) : t('shop.buy')} {!offered && <Credits amount={item.price * count} owed />}
      </Button>
    </Counter>
  );
}
