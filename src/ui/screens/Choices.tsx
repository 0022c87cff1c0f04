import './choices.css';
import type { ComponentChildren } from 'preact';
import { CardButton } from '../cards/CardButton.tsx';
import { useTouch } from '../context.ts';
import { indexOfKey } from '../focus/manager.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { Heading } from '../parts/Panel.tsx';
import type { Tip } from '../parts/Tooltip.tsx';

export interface Choice {
  card: ComponentChildren;
  label?: string;
  tips: Tip[];
}

interface ChoicesProps {
  heading: string;
  prompt: ComponentChildren;
  /** The class that sizes the cards. */
  size: 'two-faced' | 'enlarged';
  choices: readonly Choice[];
  onChoose(index: number): void;
  children?: ComponentChildren;
}

/** A row of cards to take one of, by a press or a number key. */
export function Choices({ heading, prompt, size, choices, onChoose, children }: ChoicesProps) {
  const touch = useTouch();
  function onKey(code: string): boolean {
    const index = indexOfKey(code);
    if (index !== null && index < choices.length) onChoose(index);
    return index !== null;
  }
  return (
    <Dialog name={heading} guarded onKey={onKey}>
      <Heading>{heading}</Heading>
      <p class="note">{prompt}</p>
      <div class={`choices ${size}`}>
        {choices.map(({ card, label, tips }, index) => (
          <CardButton key={index} label={label} tips={tips} onPress={() => onChoose(index)}>
            {card}
            {!touch && <kbd>{index + 1}</kbd>}
          </CardButton>
        ))}
      </div>
      {children}
    </Dialog>
  );
}
