import './echo.css';
import type { TableCard } from '../../entities/index.ts';
import { pictureUrl } from '../../platform/art.ts';
import { echoFaceOf, faceOf } from '../../systems/queries/index.ts';
import { toneOf } from '../cards/DeckCard.tsx';
import { echoGistOf } from '../cards/echoGist.ts';
import { Gists } from '../cards/Gists.tsx';
import { useUi } from '../context.ts';
import { Icon } from '../parts/Icon.tsx';
import { compareEcho } from './comparison.ts';

function Beat({ card, strength, isForeseen }: { card: TableCard; strength: number; isForeseen: boolean }) {
  const ui = useUi();
  const { game } = ui;
  const [main] = echoGistOf(ui, game.content, echoFaceOf(game, card, strength));
  return (
    <span class="echo-beat" data-tone={toneOf(faceOf(game, card))} data-foreseen={isForeseen}>
      <img src={pictureUrl(`cards/${card.id}`)} alt="" />
      <span class="echo-gist">{main && <Gists gists={[{ ...main, icons: main.icons.slice(-1) }]} />}</span>
    </span>
  );
}

interface EchoStringProps {
  cards: readonly TableCard[];
  strength?: number;
  /** The last card has not been played yet. */
  endsForeseen?: boolean;
}

/** A round's beats: each card with the first thing that it does, and then the rests. Whatever holds it gives it a name. */
export function EchoString({ cards, strength = 1, endsForeseen = false }: EchoStringProps) {
  const { beats } = useUi().game.content.rules.echo;
  return (
    <span class="echo-string" aria-hidden="true">
      {Array.from({ length: beats }, (_, beat) => cards[beat]).map((card, beat) =>
        card ? (
          <Beat
            key={`${beat} ${card.id}`}
            card={card}
            strength={strength}
            isForeseen={endsForeseen && beat === cards.length - 1}
          />
        ) : (
          <span key={beat} class="echo-beat rest" />
        ),
      )}
    </span>
  );
}

/** Damage and block in a round, and what those cards would make of them. */
export function EchoComparison({ cards }: { cards: readonly TableCard[] }) {
  const { t, game } = useUi();
  return (
    <span class="echo-comparison" aria-hidden="true">
      {compareEcho(game, cards).map(({ of, before, after }) => (
        <span key={of} data-trend={Math.sign(after - before)}>
          <Icon name={of === 'damage' ? 'echo_bolt' : 'block'} />
          {after !== before && `${before}${t('table.preview.becomes')}`}
          <b key={after}>{after}</b>
        </span>
      ))}
    </span>
  );
}
