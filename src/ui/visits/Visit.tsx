import { useState } from 'preact/hooks';
import { visitOf } from '../../systems/queries/index.ts';
import { useUi, useWatch } from '../context.ts';
import { useLaterWords } from '../useLaterWords.ts';
import { Campfire } from './Campfire.tsx';
import { DeckPicker } from './DeckPicker.tsx';
import { Omen } from './Omen.tsx';
import { Stall } from './Stall.tsx';

/** The pedlar, a campfire or an event; and over it, the deck, when a choice needs a card. */
export function Visit() {
  const { game } = useUi();
  const visit = useWatch(visitOf);
  const [picking, setPicking] = useState<number | null>(null);
  const hasWords = useLaterWords();
  if (!visit) return null;
  const { host, options } = visit;
  const waiting = picking === null ? undefined : options[picking];

  function choose(index: number): void {
    const option = options[index];
    if (option?.picks && !option.refusal) setPicking(index);
    else game.send({ type: 'chooseOption', index });
  }

  function pick(card: number): void {
    setPicking(null);
    if (picking !== null) game.send({ type: 'chooseOption', index: picking, card });
  }

  const props = { options, onChoose: choose };
  return (
    <>
      {host.kind === 'stall' && <Stall {...props} />}
      {host.kind === 'campfire' && <Campfire {...props} />}
      {host.event && hasWords && <Omen event={host.event} {...props} />}
      {waiting?.picks && (
        <DeckPicker work={waiting.picks} gold={waiting.gold} onPick={pick} onCancel={() => setPicking(null)} />
      )}
    </>
  );
}
