import { pictureUrl } from '../../platform/art.ts';
import { heroOf } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { isUpgrade, itemName } from '../items/index.ts';
import { KeyCap } from '../parts/KeyCap.tsx';

/** Found gear goes into the bag, where it is easily forgotten. This points to it between fights. */
export function BetterGear({ onOpenBag }: { onOpenBag(): void }) {
  const ui = useUi();
  const { t, game } = ui;
  // Trying gear on is too slow to do ten times a second, so only what it depends on is watched.
  const { bag } = useWatch((seen) => {
    const { bag, equipment } = heroOf(seen);
    return { bag: seen.world.place?.encounter ? [] : bag, equipment };
  });
  const gear = bag.find((each) => isUpgrade(ui, game, each));
  if (!gear) return null;
  const name = t('bag.better', { item: itemName(ui, gear) });
  return (
    <button type="button" class="condition better-gear" aria-label={name} onClick={onOpenBag}>
      <span class="condition-ring">
        <img src={pictureUrl(`items/${gear.item}`)} alt="" />
        <b>{t('gear.verdict.better.mark')}</b>
      </span>
      <span>
        {t('bag.heading')} <KeyCap control="bag" />
      </span>
    </button>
  );
}
