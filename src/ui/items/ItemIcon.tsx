import './items.css';
import { pictureUrl } from '../../platform/art.ts';
import { useUi } from '../context.ts';

interface ItemIconProps {
  item: string;
  enchant?: number;
  count?: number;
}

/** An item's picture in a frame as wide as `--item-size`. It is decoration: whatever holds it says the name. */
export function ItemIcon({ item, enchant = 0, count = 1 }: ItemIconProps) {
  const { t } = useUi();
  return (
    <span class="item-icon" aria-hidden="true">
      <img src={pictureUrl(`items/${item}`)} alt="" />
      {enchant > 0 && <b class="item-enchant">{t('gear.signed', { value: enchant })}</b>}
      {count > 1 && <b class="item-count">{t('common.amount', { amount: count })}</b>}
    </span>
  );
}
