import { DUEL_SPEEDS } from '../../app/settings/settings.ts';
import { currentHero, type Duel } from '../../entities/index.ts';
import { needsMana, nextEcho, turnStatsOf } from '../../systems/queries/index.ts';
import { keywordTip } from '../cards/keywords.ts';
import { useUi, useWatch } from '../context.ts';
import { echoSummary } from '../echo/comparison.ts';
import { Button } from '../parts/Button.tsx';
import { Icon } from '../parts/Icon.tsx';
import { KeyCap } from '../parts/KeyCap.tsx';
import { Tooltip } from '../parts/Tooltip.tsx';
import type { Table } from './useTable.ts';

/** With the hero's mana, if any card of the deck spends it. */
export function Energy({ duel: { energy } }: { duel: Duel }) {
  const ui = useUi();
  const { t, game } = ui;
  const max = turnStatsOf(game).energy;
  const mana = currentHero(game.world)?.mana ?? 0;
  const showsMana = needsMana(game);
  const own = { icon: 'energy', title: t('table.energy.name'), text: t('table.energy.help', { max }) };
  return (
    <Tooltip tips={showsMana ? [own, keywordTip(ui, 'mana', mana)] : [own]}>
      <div class="resources" tabIndex={-1} data-stop>
        <div
          class="energy-orb"
          role="img"
          aria-label={t('table.energy.label', { energy, max })}
          data-empty={energy === 0}
        >
          <Icon name="energy" />
          <span key={energy}>
            {energy}
            <small>/{max}</small>
          </span>
        </div>
        {showsMana && (
          <div class="mana-left" role="img" aria-label={t('table.mana', { mana })}>
            <Icon name="mana" />
            {mana}
          </div>
        )}
      </div>
    </Tooltip>
  );
}

export function EndTurn({ duel, table }: { duel: Duel; table: Table }) {
  const ui = useUi();
  const { t, game } = ui;
  const description = duel.kind === 'bell' ? echoSummary(ui, game, nextEcho(game)) : undefined;
  return (
    <div class="end-turn">
      {table.isWarned && <p role="alert">{t('table.warning.text')}</p>}
      <Button tone={table.isWarned ? 'danger' : 'primary'} description={description} onPress={table.endTurn}>
        {table.isWarned ? t('table.warning.endTurn') : t('table.endTurn')}
        <span aria-hidden="true">
          <KeyCap control="endTurn" />
        </span>
      </Button>
    </div>
  );
}

export function SpeedButton() {
  const { t, settings, audio } = useUi();
  const speed = useWatch(() => settings.values.duelSpeed);
  function next(): void {
    audio.playUi('press');
    settings.change({ duelSpeed: DUEL_SPEEDS.find((each) => each > settings.values.duelSpeed) ?? DUEL_SPEEDS[0] });
  }
  return (
    <Tooltip tips={[{ title: t('table.speed.name'), text: t('table.speed.help') }]}>
      <button type="button" class="pile speed" aria-label={t('table.speed.label', { speed })} onClick={next}>
        <Icon name="speed" />
        {t('table.speed.short', { speed })}
      </button>
    </Tooltip>
  );
}
