import { useEffect, useState } from 'preact/hooks';
import { useUi, useWatch } from '../context.ts';
import { OptionList } from './OptionList.tsx';
import { Outcome } from './Outcome.tsx';
import { useSecondThought } from './useSecondThought.tsx';
import { type HostProps, VisitFrame } from './VisitFrame.tsx';

/** As long as the die's tumble in outcome.css. */
const TUMBLE_MS = 1200;

/** An event. A roll is asked for only as its die lands, so that no sound or number gives the result away. */
export function Omen({ event, options, onChoose }: HostProps & { event: string }) {
  const { t, comfort } = useUi();
  const outcome = useWatch(({ world }) => world.run?.visit?.outcome ?? null);
  const [thrown, setThrown] = useState<number | null>(null);
  const chosen = options.find(({ id }, index) => (outcome ? id === outcome.option : index === thrown));

  function land(): void {
    setThrown(null);
    if (thrown !== null) onChoose(thrown);
  }

  useEffect(() => {
    if (thrown === null) return undefined;
    const timer = setTimeout(land, TUMBLE_MS);
    return () => clearTimeout(timer);
  }, [thrown]);

  function commit(index: number): void {
    const option = options[index];
    if (chosen || !option) return;
    const isStill = comfort.reducedMotion || comfort.noFlashes;
    if (option.roll && !option.refusal && !isStill) setThrown(index);
    else onChoose(index);
  }

  // Once the choice is made there is nothing more to ask about.
  const { choose, question } = useSecondThought(chosen ? [] : options, commit);
  const story = <p>{t(`event.${event}.story`)}</p>;
  return (
    <VisitFrame
      name={t(`event.${event}.name`)}
      art={event}
      class="tale"
      aside={story}
      showsCredits={options.some(({ credits }) => credits > 0)}
      onNumber={choose}
    >
      {chosen ? (
        <Outcome event={event} option={chosen} outcome={outcome} onSkip={land} />
      ) : (
        <OptionList options={options} labelOf={(id) => t(`event.${event}.choice.${id}.label`)} onChoose={choose} />
      )}
      {question}
    </VisitFrame>
  );
}
