import './tooltip.css';
import { type ComponentChildren, createPortal } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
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
function place(bubble: HTMLElement, anchor: DOMRect, side: TooltipProps['side']): void {
  const { width, height } = bubble.getBoundingClientRect();
  const above = side === 'above' && anchor.top > height + GAP_PX;
  const beside = anchor.right + width + 2 * GAP_PX < innerWidth ? anchor.right + GAP_PX : anchor.left - width - GAP_PX;
  const left = above ? anchor.left + (anchor.width - width) / 2 : beside;
  const top = above ? anchor.top - height - GAP_PX : anchor.top;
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
    if (anchor && bubble.current) place(bubble.current, anchor.getBoundingClientRect(), side);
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
