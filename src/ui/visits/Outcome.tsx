import './outcome.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { OpenRoll, Visit } from '../../entities/index.ts';
import type { OpenOption } from '../../systems/queries/index.ts';
import { Marked } from '../cards/Marked.tsx';
import { Thing } from '../codex/Thing.tsx';
import { useUi } from '../context.ts';
import { focusFirst } from '../focus/move.ts';
import { Button } from '../parts/Button.tsx';
import { addSentence } from '../sentences.ts';
import { D20 } from './D20.tsx';
import { checkText } from './optionText.ts';
import { Warning } from './Shortfalls.tsx';
import { happenedText, shortfallText } from './yieldText.ts';

function Throw({ option, roll }: { option: OpenOption; roll: OpenRoll | null | undefined }) {
  const ui = useUi();
  const { t } = ui;
  const way = roll?.passed ? 'pass' : 'fail';
  return (
    <div class={`throw ${roll ? way : ''}`}>
      <D20 face={roll?.roll} />
      <p>
        <strong>
          {roll ? t(`visit.roll.result.${way}`, { total: roll.roll + roll.bonus }) : t('visit.roll.rolling')}
        </strong>
        {checkText(ui, option)}
      </p>
    </div>
  );
}

interface OutcomeProps {
  event: string;
  option: OpenOption;
  /** null while the die is in the air. */
  outcome: Visit['outcome'];
  onSkip(): void;
}

function Ending({ event, option, outcome }: Omit<OutcomeProps, 'onSkip'>) {
  const ui = useUi();
  if (!outcome) return null;
  const way = outcome.roll?.passed ? 'pass' : 'fail';
  const ending = outcome.roll ? way : 'done';
  const happened = outcome.changes.map((change) => happenedText(ui, ui.game.content, change));
  const missed = outcome.shortfalls.map((shortfall) => shortfallText(ui, shortfall));
  return (
    <div class="ending">
      <p class="ending-story">{ui.t(`event.${event}.choice.${option.id}.${ending}`)}</p>
      <p class="ending-effects">
        <Marked text={happened.reduce(addSentence, '')} /> <Warning text={missed.reduce(addSentence, '')} />
      </p>
      <div class="ending-things">
        {[...new Set(outcome.named)].map((id) => (
          <Thing key={id} id={id} />
        ))}
      </div>
    </div>
  );
}

/** How an event's choice went. It takes the place of the choices, and so takes the focus. */
export function Outcome({ onSkip, ...told }: OutcomeProps) {
  const { t, game } = useUi();
  const { option, outcome } = told;
  const root = useRef<HTMLDivElement>(null);
  // The deck's picker, if there was one, closes in this same render and leaves the panel inert until then.
  useLayoutEffect(() => queueMicrotask(() => root.current && focusFirst(root.current)), []);
  return (
    <div ref={root} class="column sequel">
      <div class="scroll" aria-live="polite">
        {option.roll && <Throw option={option} roll={outcome?.roll} />}
        <Ending {...told} />
      </div>
      <Button tone="primary" onPress={outcome ? () => game.send({ type: 'endVisit' }) : onSkip}>
        {outcome ? t('result.continue') : t('creation.skip')}
      </Button>
    </div>
  );
}
