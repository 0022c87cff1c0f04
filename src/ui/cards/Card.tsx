import './cards.css';
import type { ComponentChildren } from 'preact';
import { pictureUrl } from '../../platform/art.ts';

interface CardProps {
  name: string;
  /** A picture under `cards/`. */
  art: string;
  /** Any picture, shown whole in front of the art. */
  emblem?: string | undefined;
  tone: 'red' | 'blue' | 'green' | 'ochre' | 'violet';
  /** Further classes, such as `upgraded` and `awakened`. */
  class?: string;
  cost?: number;
  mana?: number;
  /** Laid over the picture. */
  badges?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** More letters than the narrowest card holds on a line. */
const LONG_WORD = /\p{Script=Latin}{13}/u;

/** The frame of every card. Its size comes from `--card-width` and `--card-height`. */
export function Card(props: CardProps) {
  const { name, art, emblem, tone, class: extraClass = '', cost, mana = 0, badges, footer, children } = props;
  return (
    <span class={`card ${tone} ${extraClass}`}>
      <span class="card-name" data-long-word={LONG_WORD.test(name)}>
        {name}
      </span>
      {cost !== undefined && <span class="card-cost">{cost}</span>}
      {mana > 0 && <span class="card-cost card-mana">{mana}</span>}
      <span class="card-paper">
        <span class="card-art">
          <img src={pictureUrl(`cards/${art}`)} alt="" />
          {emblem && <img class="card-emblem" src={pictureUrl(emblem)} alt="" />}
          <span class="card-badges">{badges}</span>
        </span>
        <span class="card-text">{children}</span>
        {footer && <span class="card-footer">{footer}</span>}
      </span>
    </span>
  );
}
