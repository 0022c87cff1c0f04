import './pages.css';
import type { LogEntry } from '../../app/view/combatLog.ts';
import { useUi, useWatch } from '../context.ts';
import { Pressable } from '../parts/Button.tsx';
import { logLine } from './logText.ts';
import { Readable } from './Readable.tsx';

const FEED = { lines: 4, ms: 5000 };

function Line({ entry }: { entry: LogEntry }) {
  const ui = useUi();
  const { who, dice, outcome, tone } = logLine(ui, ui.game, entry);
  return (
    <>
      <span>{who}</span> <span class="log-dice">{dice}</span> <b class={`log-${tone}`}>{outcome}</b>
    </>
  );
}

export function Log() {
  const { t, game, settings } = useUi();
  const live = useWatch(() => settings.values.liveRolls);
  const entries = game.log.read(game.world);
  return (
    <div class="page log">
      <header>
        <p>{t('log.rule')}</p>
        <Pressable role="switch" aria-checked={live} onPress={() => settings.change({ liveRolls: !live })}>
          {t('log.live')} <span class="switch" />
        </Pressable>
      </header>
      {entries.length === 0 && <p class="note">{t('log.empty')}</p>}
      <ul aria-label={t('log.heading')}>
        {entries.map((entry) => (
          <Readable key={entry.serial}>
            <Line entry={entry} />
          </Readable>
        ))}
      </ul>
    </div>
  );
}

/** The last few rolls, in a corner during play. */
export function LogFeed() {
  const { t, settings } = useUi();
  const entries = useWatch(({ log, world, nowMs }) =>
    log
      .read(world)
      .slice(0, settings.values.liveRolls ? FEED.lines : 0)
      .filter((entry) => nowMs - entry.t < FEED.ms),
  );
  return (
    <ul class="log-feed" aria-label={t('log.heading')}>
      {entries.map((entry) => (
        <li key={entry.serial}>
          <Line entry={entry} />
        </li>
      ))}
    </ul>
  );
}
