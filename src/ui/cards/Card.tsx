import './cards.css';
import type { ComponentChildren } from 'preact';
import { pictureUrl } from '../../platform/art.ts';

interface CardProps {
  name: string;
  /** A picture under `cards/`. */
  art: string;
  tone: 'red' | 'blue' | 'green' | 'ochre';
  cost?: number;
  /** Laid over the picture. */
  badges?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every card. Its size comes from `--card-width` and `--card-height`. */
export function Card({ name, art, tone, cost, badges, footer, children }: CardProps) {
  return (
    <span class={`card ${tone}`}>
      <span class="card-name">{name}</span>
      {cost !== undefined && <span class="card-cost">{cost}</span>}
      <span class="card-paper">
        <span class="card-art">
          <img src={pictureUrl(`cards/${art}`)} alt="" />
          <span class="card-badges">{badges}</span>
        </span>
        <span class="card-text">{children}</span>
        {footer && <span class="card-footer">{footer}</span>}
      </span>
    </span>
  );
}
