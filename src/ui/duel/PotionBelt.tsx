import './belongings.css';
import { pictureUrl } from '../../platform/art.ts';
import { potionTips } from '../cards/boonText.ts';
import { useTouch, useUi } from '../context.ts';
import { Tooltip } from '../parts/Tooltip.tsx';
import type { Table } from './useTable.ts';
import { POTION_KEYS } from './useTableKeys.ts';

function Potion({ id, index, table }: { id: string; index: number; table: Table }) {
  const ui = useUi();
  const { t, game } = ui;
  const touch = useTouch();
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
        {!touch && <kbd>{POTION_KEYS[index]}</kbd>}
        {isPicked && (
          <span class="potion-caption">
            <b>{title}</b>
            {text}
            <em>{t(`table.potions.confirm.${touch ? 'touch' : 'keys'}`)}</em>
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
