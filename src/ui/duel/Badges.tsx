import type { ComponentChildren } from 'preact';
import type { GameEvent } from '../../entities/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import type { Tip } from '../parts/Tooltip.tsx';
import { useFlash } from './useFlash.ts';

/** Something that holds for a fighter: a small picture over its head, and a tip. */
export interface Badge {
  key: string;
  picture: string;
  text: string;
  tip: Tip;
  flashesAt?(event: GameEvent): boolean;
}

function BadgeFace({ badge: { picture, text, flashesAt } }: { badge: Badge }) {
  return (
    <span ref={useFlash((event) => flashesAt?.(event) ?? false)} class="fighter-badge">
      <img src={pictureUrl(picture)} alt="" class={picture.startsWith('cards/') ? 'cameo' : ''} />
      <b key={text}>{text}</b>
    </span>
  );
}

export function Badges({ badges, children }: { badges: readonly Badge[]; children?: ComponentChildren }) {
  return (
    <span class="fighter-badges">
      {children}
      {badges.map((badge) => (
        <BadgeFace key={badge.key} badge={badge} />
      ))}
    </span>
  );
}

export function BlockShield({ block }: { block: number }) {
  if (block === 0) return null;
  return (
    <span key={block} class="block-shield">
      <Icon name="block" />
      <b>{block}</b>
    </span>
  );
}

/** What a choice would add or take away, by icon. */
export function Changes({ changes }: { changes: Record<string, number> }) {
  const { t } = useUi();
  const shown = Object.entries(changes).filter(([, amount]) => amount !== 0);
  return (
    <>
      {shown.map(([icon, amount]) => (
        <span key={icon} class="change" data-of={icon}>
          <Icon name={icon} />
          {t(`table.preview.${amount < 0 ? 'loss' : 'gain'}`, { amount: Math.abs(amount) })}
        </span>
      ))}
    </>
  );
}
