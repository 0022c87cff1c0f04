import './dice.css';
import type { Duel } from '../../entities/index.ts';
import { explodes } from '../../systems/queries/index.ts';
import { keywordTip } from '../cards/keywords.ts';
import { useUi } from '../context.ts';
import { Tooltip } from '../parts/Tooltip.tsx';
import type { Forecast } from './useForecast.ts';

/** The dice that lie open, the next first. Those that the choice in hand would take are lifted. */
export function Dice({ duel: { dice }, forecast: { preview } }: { duel: Duel; forecast: Forecast }) {
  const ui = useUi();
  const { t } = ui;
  if (dice.length === 0) return null;
  return (
    <Tooltip tips={[keywordTip(ui, 'roll')]}>
      <div class="dice" role="img" aria-label={t('dice.label', { dice: dice.join(', ') })} tabIndex={-1} data-stop>
        {dice.map((die, index) => (
          <b key={`${index} ${die}`} data-explodes={explodes(die)} data-taken={index < (preview?.diceTaken ?? 0)}>
            {die}
          </b>
        ))}
        {preview && preview.diceTaken > dice.length && <b data-taken="true">?</b>}
      </div>
    </Tooltip>
  );
}
