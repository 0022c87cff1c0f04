import type { TableCard } from '../../entities/index.ts';
import { OFFER_KEYS } from '../../platform/input/index.ts';
import { echoTip } from '../cards/echoTips.ts';
import { useUi } from '../context.ts';
import { KeyCap } from '../parts/KeyCap.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';
import { echoSummary } from './comparison.ts';
import { EchoComparison, EchoString } from './EchoString.tsx';

interface EchoOfferProps {
  cards: readonly TableCard[];
  isTaken: boolean;
  onToggle(): void;
}

/** A duel's dearest turn, to take as the echo or leave. */
export function EchoOffer({ cards, isTaken, onToggle }: EchoOfferProps) {
  const ui = useUi();
  const { t, game } = ui;
  const tips = [
    { icon: 'echo', title: t('echo.dearest'), text: echoSummary(ui, game, cards) },
    echoTip(ui, game.content),
  ];
  return (
    <Tooltip tips={tips}>
      <button
        type="button"
        role="switch"
        class="echo-offer"
        aria-label={t('echo.take')}
        aria-checked={isTaken}
        onClick={onToggle}
      >
        <span class="switch" />
        <span class="echo-offer-name">
          {t('echo.take')} <KeyCap keys={OFFER_KEYS.echo} />
        </span>
        <EchoString cards={cards} />
        <EchoComparison cards={cards} />
      </button>
    </Tooltip>
  );
}
