import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type BagState, isSameSpot, type Spot } from './useBag.ts';

interface BagCellProps {
  bag: BagState;
  spot: Spot;
  name: string;
  children?: ComponentChildren;
}

/** A pointer selects it and a double click acts. Keys select it by arriving, so Enter acts at once. */
export function BagCell({ bag, spot, name, children }: BagCellProps) {
  const ref = useRef<HTMLButtonElement>(null);
  const selected = isSameSpot(bag.spot, spot);

  // The focus goes along with an item that is put on or taken off.
  useLayoutEffect(() => {
    if (selected && document.activeElement?.closest('.bag')) ref.current?.focus();
  }, [selected]);

  return (
    <button
      ref={ref}
      type="button"
      class="bag-cell"
      aria-label={name}
      aria-current={selected}
      data-first={selected}
      onFocus={() => bag.select(spot)}
      onClick={({ detail }) => (selected && detail !== 1 ? bag.act() : bag.select(spot))}
    >
      {children}
    </button>
  );
}
