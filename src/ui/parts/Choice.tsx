import './fields.css';
import type { ComponentChildren } from 'preact';
import { Pressable } from './Button.tsx';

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
  return (
    <fieldset class={`options ${extraClass}`} aria-label={name}>
      {options.map((option) => (
        <Pressable
          key={option}
          class="box"
          aria-pressed={option === chosen}
          first={first && option === chosen}
          onPress={() => onChoose(option)}
        >
          {children(option)}
        </Pressable>
      ))}
    </fieldset>
  );
}
