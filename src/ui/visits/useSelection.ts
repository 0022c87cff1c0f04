import { useRef, useState } from 'preact/hooks';
import { useUi } from '../context.ts';
import { hasKeyFocus } from '../focus/move.ts';

/**
 * One of several things is looked at before it is taken. Keys select by moving to it, a pointer by a first press; a
 * press on the selected one takes it. A pointer always needs both, even on one that keys have selected.
 */
export function useSelection<Key>(first: Key | null, onTake?: (key: Key) => void) {
  const { audio, controls } = useUi();
  const [selected, setSelected] = useState(first);
  const pointedAt = useRef<Key | null>(null);
  function propsFor(key: Key) {
    return {
      'aria-pressed': key === selected,
      onFocus({ target }: FocusEvent): void {
        if (controls.device !== 'touch' && hasKeyFocus(target)) setSelected(key);
      },
      onClick({ detail }: MouseEvent): void {
        const isByKey = detail === 0;
        if (key === selected && (isByKey || pointedAt.current === key)) onTake?.(key);
        else audio.playUi('cardLift');
        pointedAt.current = key;
        setSelected(key);
      },
    };
  }
  return { selected, propsFor };
}
