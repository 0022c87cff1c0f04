import './thing.css';
import type { ComponentChildren } from 'preact';
import { pictureOf, WEAPON } from '../../content/index.ts';
import type { Hero } from '../../entities/index.ts';
import { pictureUrl, weaponPicture } from '../../platform/art.ts';
import { heroOf } from '../../systems/queries/index.ts';
import { Marked } from '../cards/Marked.tsx';
import { useUi } from '../context.ts';
import { Tooltip } from '../parts/Tooltip.tsx';
import { boonTips, nameOf } from './things.ts';

interface ThingPictureProps {
  id: string;
  /** Whose weapon the weapon card shows, if not the present hero's. */
  hero?: Hero;
  class?: string;
}

export function ThingPicture({ id, hero, class: className = 'thing-picture' }: ThingPictureProps) {
  const { game } = useUi();
  const picture =
    id === WEAPON ? weaponPicture((hero ?? heroOf(game)).equipment.mainHand?.item) : pictureOf(game.content, id);
  return <img class={className} src={pictureUrl(picture)} alt="" />;
}

/** A card, a relic or a potion on one line: its picture, its name and what it does. */
export function Thing({ id, children }: { id: string; children?: ComponentChildren }) {
  const ui = useUi();
  const [own, ...keywords] = boonTips(ui, ui.game.content, id);
  const rarity = ui.game.content.relics.find(id)?.rarity;
  return (
    <Tooltip tips={keywords}>
      <span class="thing">
        <ThingPicture id={id} />
        <span>
          <strong>
            {nameOf(ui, ui.game.content, id)}
            {rarity && <small class={`relic-rarity ${rarity}`}> {ui.t(`rarity.${rarity}`)}</small>}
          </strong>
          {own && <Marked text={own.text} />} {children}
        </span>
      </span>
    </Tooltip>
  );
}
