import { useState } from 'preact/hooks';
import type { CommandOf } from '../../entities/index.ts';
import { heroOf, sellPrice } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { itemName } from '../items/index.ts';
import { Confirm } from '../parts/Confirm.tsx';
import { Tabs } from '../parts/Tabs.tsx';
import { Buying } from './Buying.tsx';
import { BuyingBack } from './BuyingBack.tsx';
import { Selling } from './Selling.tsx';
import { type MenuProps, ServiceMenu } from './ServiceMenu.tsx';
import { firstShelf, type Shelf } from './shelves.ts';

type Sale = CommandOf<'sell'>;

export function Shop({ onLeave }: MenuProps) {
  const ui = useUi();
  const { t, game } = ui;
  const [doubt, setDoubt] = useState<{ sale: Sale; item: string; credits: number } | null>(null);
  const tab = (shelf: Shelf) => ({ name: t(`shop.shelf.${shelf}`), content: <Buying shelf={shelf} /> });

  function sell(sale: Sale): void {
    const stack = heroOf(game).bag[sale.index];
    const credits = stack?.enchant ? sellPrice(game, stack) : null;
    if (stack && credits !== null) setDoubt({ sale, item: itemName(ui, stack), credits });
    else game.send(sale);
  }

  return (
    <>
      <ServiceMenu service="shop" onLeave={onLeave}>
        <Tabs
          start={tab(firstShelf(game.content, game.world.home.bank)).name}
          tabs={[
            tab('weapons'),
            tab('armor'),
            tab('supplies'),
            { name: t('shop.sell'), content: <Selling onSell={sell} /> },
            { name: t('shop.buyBack.name'), content: <BuyingBack /> },
          ]}
        />
      </ServiceMenu>
      {doubt && (
        <Confirm
          question={t('shop.sellQuestion')}
          consequence={t('shop.sellCost', { item: doubt.item, credits: doubt.credits })}
          action={t('shop.sell')}
          onConfirm={() => {
            game.send(doubt.sale);
            setDoubt(null);
          }}
          onCancel={() => setDoubt(null)}
        />
      )}
    </>
  );
}
