import './choices.css';
import type { ComponentChildren } from 'preact';
import { CardButton } from '../cards/CardButton.tsx';
import { useTouch } from '../context.ts';
import { indexOfKey } from '../focus/manager.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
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
  letter: string;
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
  /** Under the heading, and in the row of the actions. */
  above?: ComponentChildren;
  beside?: ComponentChildren;
}

/** A row of cards to take one of, by a press or a number key. */
export function Choices({ heading, prompt, size, choices, actions, onChoose, above, beside }: ChoicesProps) {
  const touch = useTouch();
  function onKey(code: string): boolean {
    const index = indexOfKey(code);
    const action = actions.find(({ letter }) => code === `Key${letter}`);
    if (index !== null && index < choices.length) onChoose(index);
    action?.onPress();
    return index !== null || action !== undefined;
  }
  return (
    <Dialog name={heading} guarded onKey={onKey}>
      <Heading>{heading}</Heading>
      {above}
      <p class="note choices-prompt">{prompt}</p>
      <div class={`choices ${size}`}>
        {choices.map(({ card, label, tips }, index) => (
          <CardButton key={index} label={label} tips={tips} onPress={() => onChoose(index)}>
            {card}
            {!touch && <kbd>{index + 1}</kbd>}
          </CardButton>
        ))}
      </div>
      <div class="row choices-actions">
        {beside}
        {actions.map(({ letter, icon, name, isSpent, onPress }) => (
          <Button key={letter} name={name} onPress={onPress}>
            <span class={isSpent ? 'spent' : ''}>
              <Icon name={icon} /> {name} {!touch && <kbd>{letter}</kbd>}
            </span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
