import './belongings.css';
import type { ComponentChildren } from 'preact';
import { pictureUrl } from '../../platform/art.ts';
import { potionSlotsOf } from '../../systems/queries.ts';
import { potionTips } from '../cards/boonText.ts';
import { useUi, useWatch } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';

/** Each index is a place in `build.potions`. With none of these, the belt is only looked at. */
interface PotionBeltProps {
  picked?: number | null;
  /** Shown beside the picked potion, in place of its tooltip. */
  caption?: ComponentChildren;
  /** The name of each slot's key. */
  keys?: readonly string[];
  onPress?(index: number): void;
  onHover?(index: number | null): void;
}

export function PotionBelt({ picked, caption, keys, onPress, onHover }: PotionBeltProps) {
  const ui = useUi();
  const { t, game } = ui;
  const { potions, slots } = useWatch(({ world }) => ({
    potions: world.run?.build.potions ?? [],
    slots: potionSlotsOf(game),
  }));
  return (
    <section class="potion-belt" aria-label={t('table.potions.name')}>
      {potions.map((id, index) => {
        const tips = potionTips(ui, game.content, id);
        const isPicked = index === picked;
        return (
          <Tooltip key={`${index} ${id}`} tips={isPicked && caption ? [] : tips} side="beside">
            <button
              type="button"
              class="potion"
              aria-label={t('table.named', { name: tips[0].title, text: tips[0].text })}
              aria-pressed={onPress && isPicked}
              onClick={() => onPress?.(index)}
              onPointerEnter={({ pointerType }) => pointerType === 'touch' || onHover?.(index)}
              onPointerLeave={() => onHover?.(null)}
            >
              <img src={pictureUrl(`potions/${id}`)} alt="" />
              {keys?.[index] && <kbd>{keys[index]}</kbd>}
              {isPicked && caption && <span class="potion-caption">{caption}</span>}
            </button>
          </Tooltip>
        );
      })}
      {Array.from({ length: slots - potions.length }, (_, index) => (
        <span key={index} class="potion vacant" role="img" aria-label={t('table.potions.empty')}>
          <Icon name="potion_slot" />
        </span>
      ))}
    </section>
  );
}
