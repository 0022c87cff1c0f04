import './tooltip.css';
import { type ComponentChildren, createPortal } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { boxOf, pageSize } from '../../platform/screen.ts';
import type { Rect } from '../../rules/geometry.ts';
import { watchCuriosity } from './curiosity.ts';
import { Icon } from './Icon.tsx';

export interface Tip {
  title: string;
  text: string;
  icon?: string;
}

interface TooltipProps {
  tips: readonly Tip[];
  side?: 'above' | 'beside';
  /** Said to a screen reader before the tips. */
  note?: string | null;
  /** One element, which is what is explained. */
  children: ComponentChildren;
}

const GAP_PX = 10;
/** More than this would run off a phone. */
const TIPS_A_COLUMN = 4;

/** On the side asked for if there is room, else beside it. Its style keeps it in the safe area. */
function place(bubble: HTMLElement, anchor: Rect, side: TooltipProps['side']): void {
  const { w, h } = boxOf(bubble);
  const above = side === 'above' && anchor.y > h + GAP_PX;
  const right = anchor.x + anchor.w + GAP_PX;
  const beside = right + w + GAP_PX < pageSize().w ? right : anchor.x - w - GAP_PX;
  const left = above ? anchor.x + (anchor.w - w) / 2 : beside;
  const top = above ? anchor.y - h - GAP_PX : anchor.y;
  bubble.style.setProperty('--left', `${left}px`);
  bubble.style.setProperty('--top', `${top}px`);
}

export function Tooltip({ tips, side = 'above', note, children }: TooltipProps) {
  const wrapper = useRef<HTMLDivElement>(null);
  const bubble = useRef<HTMLDivElement>(null);
  const [curious, setCurious] = useState(false);

  const description = [note ?? [], tips.map(({ title, text }) => `${title}: ${text}`)].flat().join(' ');

  // Not a layout effect: a menu that gives out its first focus as it opens is not asking.
  useEffect(() => (wrapper.current ? watchCuriosity(wrapper.current, setCurious) : undefined), []);
  useLayoutEffect(() => {
    const anchor = wrapper.current?.firstElementChild;
    anchor?.setAttribute('aria-description', description);
    if (anchor && bubble.current) place(bubble.current, boxOf(anchor), side);
  });

  const explanation = (
    <div ref={bubble} class="tooltip" role="tooltip" style={{ '--columns': Math.ceil(tips.length / TIPS_A_COLUMN) }}>
      {tips.map(({ title, text, icon }, index) => (
        <p key={index}>
          <b>
            {icon && <Icon name={icon} />}
            {title}
          </b>{' '}
          {text}
        </p>
      ))}
    </div>
  );
  return (
    <div ref={wrapper} class="tooltip-anchor">
      {children}
      {curious && tips.length > 0 && createPortal(explanation, document.body)}
    </div>
  );
}
