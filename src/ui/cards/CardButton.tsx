import type { ComponentChildren } from 'preact';
import { type Tip, Tooltip } from '../parts/Tooltip.tsx';

interface CardButtonProps {
  /** Without one, it is named by the card's own text. */
  label?: string;
  tips: readonly Tip[];
  /** Without this it is only looked at, but keys can still reach it to scroll to it and have it explained. */
  onPress?(): void;
  children: ComponentChildren;
}

export function CardButton({ label, tips, onPress, children }: CardButtonProps) {
  return (
    <Tooltip tips={tips}>
      <button type="button" class={onPress ? 'card-button choice' : 'card-button'} aria-label={label} onClick={onPress}>
        {children}
      </button>
    </Tooltip>
  );
}
