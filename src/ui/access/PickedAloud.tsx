import type { Duel } from '../../entities/index.ts';
import { faceInHand } from '../../systems/queries/index.ts';
import { describeCard } from '../cards/DeckCard.tsx';
import { useUi } from '../context.ts';
import { groupSentence } from '../duel/groupText.ts';
import type { Forecast } from '../duel/useForecast.ts';
import type { Table } from '../duel/useTable.ts';
import { enemyName } from './narration.ts';

/** Keys lift a card without giving it the focus, so what it is and what it would do are said here. */
export function PickedAloud({ duel, table, forecast }: { duel: Duel; table: Table; forecast: Forecast }) {
  const ui = useUi();
  const { t, game } = ui;
  const card = duel.hand.find(({ uid }) => uid === table.picked?.uid);
  const wounds = (forecast.preview?.enemies ?? []).filter(({ hpLost }) => hpLost > 0);
  const lines = [
    ...(card ? [describeCard(ui, card, faceInHand(game, card)).label] : []),
    ...wounds.map(({ id, hpLost, dies }) =>
      t(`spoken.would.${dies ? 'banish' : 'wound'}`, { name: enemyName(ui, game, id), damage: hpLost }),
    ),
    ...forecast.groups.flatMap((group) => groupSentence(ui, game, group, 'would')),
    t('spoken.incoming', { amount: forecast.incomingAfter }),
  ];
  return (
    <p class="spoken" aria-live="polite" aria-atomic="true">
      {table.picked && lines.join(' ')}
    </p>
  );
}
