import './fields.css';
import type { ComponentChildren } from 'preact';
import { useUi } from '../context.ts';

interface ChoiceProps<Option> {
  name: string;
  options: readonly Option[];
  chosen: Option;
  class?: string;
  /** The chosen option has the focus when its menu opens. */
  first?: boolean;
  onChoose(option: Option): void;
  children(option: Option): ComponentChildren;
}

/** A row of buttons, of which exactly one is down. */
export function Choice<Option extends string | number>(props: ChoiceProps<Option>) {
  const { name, options, chosen, class: extraClass = '', first = false, onChoose, children } = props;
  const { audio } = useUi();
  function choose(option: Option): void {
    audio.playUi('press');
    onChoose(option);
  }
  return (
    <fieldset class={`options ${extraClass}`} aria-label={name}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === chosen}
          data-first={first && option === chosen}
          onClick={() => choose(option)}
        >
          {children(option)}
        </button>
      ))}
    </fieldset>
  );
}
