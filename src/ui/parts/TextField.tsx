import './fields.css';
import { useId, useState } from 'preact/hooks';
import { useUi } from '../context.ts';
import { PadKeyboard } from './PadKeyboard.tsx';

interface TextFieldProps {
  name: string;
  placeholder: string;
  value: string;
  /** Why the value will not do. */
  problem: string | null;
  onChange(value: string): void;
  /** Enter was pressed. */
  onSubmit(): void;
}

/** While an input method is composing, Esc and the arrows are its own and must not reach the menu. */
function keepWhileComposing(event: KeyboardEvent): void {
  if (event.isComposing) event.stopPropagation();
}

/** It is a form because the browser knows an Enter that submits from one that only ends a composition. */
export function TextField({ placeholder, onSubmit, ...field }: TextFieldProps) {
  const { name, value, problem, onChange } = field;
  const { controls } = useUi();
  const [isPadTyping, setPadTyping] = useState(false);
  const problemId = useId();
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class="text-field" onSubmit={submit}>
      <label>
        {name}
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          placeholder={placeholder}
          value={value}
          aria-invalid={problem !== null}
          aria-describedby={problemId}
          onInput={(event) => onChange(event.currentTarget.value)}
          onClick={() => setPadTyping(controls.device === 'pad')}
          onKeyDown={keepWhileComposing}
        />
      </label>
      <p id={problemId} role="alert">
        {problem}
      </p>
      {isPadTyping && <PadKeyboard {...field} onClose={() => setPadTyping(false)} />}
    </form>
  );
}
