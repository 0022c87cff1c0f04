import { useState } from 'preact/hooks';
import { useUi } from '../context.ts';
import { hasKeyFocus } from '../focus/move.ts';

/**
 * One of several things is looked at before it is taken. Keys select by moving to it, a pointer by a first press; a
 * press on the selected one takes it.
 */
export function useSelection<Key>(first: Key | null, onTake?: (key: Key) => void) {
  const { audio, controls } = useUi();
  const [selected, setSelected] = useState(first);
  function propsFor(key: Key) {
    return {
      'aria-pressed': key === selected,
      onFocus({ target }: FocusEvent): void {
        if (controls.device !== 'touch' && hasKeyFocus(target)) setSelected(key);
      },
      onClick(): void {
        if (key === selected) onTake?.(key);
        else audio.playUi('cardLift');
        setSelected(key);
      },
    };
  }
  return { selected, propsFor };
}
