import type { TableCard } from '../../entities/index.ts';
import { echoOf } from '../../systems/queries/index.ts';
import { cardName } from '../cards/DeckCard.tsx';
import { echoWords } from '../cards/EchoFace.tsx';
import { echoTip } from '../cards/echoTips.ts';
import { Marked } from '../cards/Marked.tsx';
import { useUi } from '../context.ts';
import { Readable } from '../hero/Readable.tsx';
import { compareEcho, comparisonText } from './comparison.ts';
import { EchoString } from './EchoString.tsx';

interface EchoListProps {
  heading: string;
  cards: readonly TableCard[];
  strength?: number;
  summary: string;
}

function EchoList({ heading, cards, strength = 1, summary }: EchoListProps) {
  const ui = useUi();
  return (
    <section class="echo-list" aria-label={heading}>
      <header>
        <h3>{heading}</h3>
        <EchoString cards={cards} strength={strength} />
      </header>
      <ol>
        {cards.map((card, beat) => (
          <Readable key={beat}>
            <b>{cardName(ui, card)}</b> <Marked text={echoWords(ui, card, undefined, strength)} />
          </Readable>
        ))}
      </ol>
      <p>{summary}</p>
    </section>
  );
}

/** The echo that is playing, card by card. */
export function HeldEcho() {
  const ui = useUi();
  const { t, game } = ui;
  const echo = echoOf(game);
  if (!echo) return null;
  const summary = `${comparisonText(ui, compareEcho(game, []))} ${echoTip(ui, game.content).text}`;
  const heading = echo.isFaint ? t('echo.heldFaint') : t('echo.held');
  return <EchoList heading={heading} cards={echo.cards} strength={echo.strength} summary={summary} />;
}

/** The echo that this turn would make, above the one that it would replace. */
export function EchoPage({ next }: { next: readonly TableCard[] }) {
  const ui = useUi();
  const summary = comparisonText(ui, compareEcho(ui.game, next));
  return (
    <div class="page">
      {next.length > 0 && <EchoList heading={ui.t('echo.thisTurn')} cards={next} summary={summary} />}
      <HeldEcho />
    </div>
  );
}
