import type { Duel } from '../../entities/index.ts';
import { echoOf, nextEcho } from '../../systems/queries/index.ts';
import { useUi } from '../context.ts';
import { echoSummary } from '../echo/comparison.ts';
import { EchoComparison, EchoString } from '../echo/EchoString.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';
import type { Forecast } from './useForecast.ts';

/** Over End Turn: the string that fills as cards are played, against the echo that is held. Until then it shows that one. */
export function TurnEcho({ duel, forecast, onOpen }: { duel: Duel; forecast: Forecast; onOpen(): void }) {
  const ui = useUi();
  const { t, game } = ui;
  const held = echoOf(game);
  const next = nextEcho(game, forecast.card);
  const isKept = next.length === 0;
  const rule = { icon: 'echo', title: t('echo.name'), text: t(`echo.rule.${duel.kind === 'bell' ? 'bell' : 'duel'}`) };
  return (
    <Tooltip tips={[rule]} side="beside">
      <button
        type="button"
        class="turn-echo"
        data-kept={isKept}
        aria-label={echoSummary(ui, game, next)}
        onClick={onOpen}
      >
        <span class="turn-echo-name">
          <Icon name="echo" />
          {t('echo.name')}
        </span>
        {isKept ? (
          <EchoString cards={held?.cards ?? []} strength={held?.strength ?? 1} />
        ) : (
          <EchoString cards={next} endsForeseen={forecast.card !== undefined} />
        )}
        <EchoComparison cards={next} />
      </button>
    </Tooltip>
  );
}
