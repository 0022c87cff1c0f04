import './counter.css';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Gear } from '../../entities/index.ts';
import { useUi } from '../context.ts';
import { hasKeyFocus } from '../focus/move.ts';
import { ItemIcon, itemName } from '../items/index.ts';

/** A piece of gear, or anything else that has a picture and a name. */
export type Ware = ({ gear: Gear } | { picture: ComponentChildren; name: string }) & {
  /** Beneath its name. */
  remarks: ComponentChildren;
  price: ComponentChildren;
};

interface CounterProps {
  name: string;
  wares: readonly Ware[];
  chosen: number;
  onChoose(index: number): void;
  details: ComponentChildren;
  /** The buttons for the chosen ware. */
  children: ComponentChildren;
}

/** A list of things, and beside it the chosen one. The choice follows the focus, and Enter goes on to its main button. */
export function Counter({ name, wares, chosen, onChoose, details, children }: CounterProps) {
  const ui = useUi();
  const list = useRef<HTMLUListElement>(null);
  const actions = useRef<HTMLDivElement>(null);

  function onFocus({ currentTarget, relatedTarget }: FocusEvent, index: number): void {
    if (!hasKeyFocus(currentTarget)) return;
    // An arrow key that comes back to the list lands on whichever row is level, which must not change the choice.
    if (relatedTarget instanceof Node && list.current?.contains(relatedTarget)) onChoose(index);
    else list.current?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
  }

  function onClick({ detail }: MouseEvent, index: number): void {
    ui.audio.playUi('press');
    onChoose(index);
    if (detail === 0) actions.current?.querySelector<HTMLElement>('.primary')?.focus();
  }

  return (
    <div class="counter">
      <ul ref={list} class="scroll wares" aria-label={name}>
        {wares.map((ware, index) => (
          <li key={index}>
            <button
              type="button"
              aria-pressed={index === chosen}
              data-first={index === chosen}
              onFocus={(event) => onFocus(event, index)}
              onClick={(event) => onClick(event, index)}
            >
              {'gear' in ware ? <ItemIcon item={ware.gear.item} enchant={ware.gear.enchant} /> : ware.picture}
              <span class="ware-name">
                {'gear' in ware ? itemName(ui, ware.gear) : ware.name} <small class="small-print">{ware.remarks}</small>
              </span>
              {ware.price}
            </button>
          </li>
        ))}
      </ul>
      <div class="scroll counter-details">{details}</div>
      <div ref={actions} class="counter-actions">
        {children}
      </div>
    </div>
  );
}
