import './choices.css';
import type { ComponentChildren } from 'preact';
import { indexOfKey } from '../../platform/input/index.ts';
import { CardButton } from '../cards/CardButton.tsx';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
import { KeyCap } from '../parts/KeyCap.tsx';
import { Heading } from '../parts/Panel.tsx';
import type { Tip } from '../parts/Tooltip.tsx';

export interface Choice {
  card: ComponentChildren;
  label?: string;
  tips: Tip[];
}

/** Something to do instead of taking a card. */
interface Action {
  /** Its key. */
  code: string;
  icon: string;
  name: string;
  /** It looks dead, but still answers a press with the reason. */
  isSpent?: boolean;
  onPress(): void;
}

interface ChoicesProps {
  heading: string;
  prompt: ComponentChildren;
  /** The class that sizes the cards. */
  size: 'two-faced' | 'enlarged';
  choices: readonly Choice[];
  actions: readonly Action[];
  onChoose(index: number): void;
  /** Keys of its own, for what is `beside`. */
  shortcuts?: Record<string, () => void>;
  /** Under the heading, and in the row of the actions. */
  above?: ComponentChildren;
  beside?: ComponentChildren;
}

/** A row of cards to take one of, by a press or a number key. */
export function Choices(props: ChoicesProps) {
  const { heading, prompt, size, choices, actions, onChoose, shortcuts, above, beside } = props;
  function onKey(code: string): boolean {
    const index = indexOfKey(code);
    const action = actions.find((each) => each.code === code)?.onPress ?? shortcuts?.[code];
    if (index !== null && index < choices.length) onChoose(index);
    action?.();
    return index !== null || action !== undefined;
  }
  return (
    <Dialog name={heading} onKey={onKey}>
      <Heading>{heading}</Heading>
      {above}
      <p class="note choices-prompt">{prompt}</p>
      <div class={`choices ${size}`}>
        {choices.map(({ card, label, tips }, index) => (
          <CardButton key={index} label={label} tips={tips} onPress={() => onChoose(index)}>
            {card}
            <KeyCap keys={`Digit${index + 1}`} />
          </CardButton>
        ))}
      </div>
      <div class="row wrapping choices-actions">
        {beside}
        {actions.map(({ code, icon, name, isSpent, onPress }) => (
          <Button key={code} name={name} onPress={onPress}>
            <span class={isSpent ? 'spent' : ''}>
              <Icon name={icon} /> {name} <KeyCap keys={code} />
            </span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
