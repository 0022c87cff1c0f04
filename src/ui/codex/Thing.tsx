import './thing.css';
import type { ComponentChildren } from 'preact';
import { pictureUrl } from '../../platform/art.ts';
import { Marked } from '../cards/Marked.tsx';
import { useUi } from '../context.ts';
import { Tooltip } from '../parts/Tooltip.tsx';
import { boonTips, nameOf, pictureOf } from './things.ts';

export function ThingPicture({ id }: { id: string }) {
  return <img class="thing-picture" src={pictureUrl(pictureOf(useUi().game.content, id))} alt="" />;
}

/** A card, a relic or a potion on one line: its picture, its name and what it does. */
export function Thing({ id, children }: { id: string; children?: ComponentChildren }) {
  const ui = useUi();
  const [own, ...keywords] = boonTips(ui, ui.game.content, id);
  return (
    <Tooltip tips={keywords}>
      <span class="thing">
        <ThingPicture id={id} />
        <span>
          <strong>{nameOf(ui, ui.game.content, id)}</strong>
          {own && <Marked text={own.text} />} {children}
        </span>
      </span>
    </Tooltip>
  );
}
