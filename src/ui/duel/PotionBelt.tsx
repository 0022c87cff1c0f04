import './belongings.css';
import { pictureUrl } from '../../platform/art.ts';
import { PAD, POTION_KEYS } from '../../platform/input/index.ts';
import { potionTips } from '../cards/boonText.ts';
import { useUi } from '../context.ts';
import { KeyCap } from '../parts/KeyCap.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';
import { Shortfalls } from '../visits/Shortfalls.tsx';
import { useHowTo } from './useHowTo.ts';
import type { Table } from './useTable.ts';

function Potion({ id, index, table }: { id: string; index: number; table: Table }) {
  const ui = useUi();
  const { t, game } = ui;
  const howToDrink = useHowTo('potions.confirm');
  const tips = potionTips(ui, game.content, id);
  const [{ title, text }] = tips;
  const isPicked = table.picked?.index === index;
  return (
    <Tooltip tips={isPicked ? [] : tips} side="beside">
      <button
        type="button"
        class="potion"
        aria-label={t('table.named', { name: title, text })}
        aria-pressed={isPicked}
        onClick={() => table.press({ index })}
        onPointerEnter={({ pointerType }) => pointerType === 'touch' || table.hover({ index })}
        onPointerLeave={() => table.hover(null)}
      >
        <img src={pictureUrl(`potions/${id}`)} alt="" />
        <KeyCap keys={POTION_KEYS[index]} pad={index === 0 ? PAD.leftTrigger : undefined} />
        {isPicked && (
          <span class="potion-caption">
            <b>{title}</b>
            {text}
            <Shortfalls effects={game.content.potions.get(id).effects} />
            <em>{howToDrink}</em>
          </span>
        )}
      </button>
    </Tooltip>
  );
}

export function PotionBelt({ table }: { table: Table }) {
  const { t, game } = useUi();
  return (
    <section class="potion-belt" aria-label={t('table.potions.name')}>
      {game.world.run?.build.potions.map((id, index) => (
        <Potion key={`${index} ${id}`} id={id} index={index} table={table} />
      ))}
    </section>
  );
}
