import './journal.css';
import { useMemo } from 'preact/hooks';
import { type Day, dateOf, daysOf, endOf } from '../../app/history/daily.ts';
import { reopenAsPlayer } from '../../app/progress/downloads.ts';
import { homeOf } from '../../app/seeds.ts';
import { dailyHero } from '../../systems/queries/index.ts';
import { usePolled, useUi } from '../context.ts';
import { HeroPortrait } from '../heroes/HeroPortrait.tsx';
import { heroCalling } from '../heroes/heroText.ts';
import { Button } from '../parts/Button.tsx';
import { CopyButton } from '../parts/CopyButton.tsx';
import { Icon } from '../parts/Icon.tsx';
import { dayText, figuresText, headline, resultToPaste } from './entryText.ts';
import { useEntries } from './useEntries.ts';

function DayLine({ day }: { day: Day }) {
  const ui = useUi();
  const { t, game, language } = ui;
  const [first] = day.tries;
  return (
    <li class={`box entry ${first.outcome}`}>
      <span class="entry-what">
        <small class="small-print">
          {dayText(language, day.date)} · {t('daily.tries', { count: day.tries.length })}
        </small>
        <b>{headline(ui, first)}</b>
        <small class="small-print">{figuresText(ui, first)}</small>
      </span>
      <CopyButton text={resultToPaste(ui, game.content, day, homeOf(location.href))}>{t('daily.copy')}</CopyButton>
    </li>
  );
}

/** Today's hero, and the results of the days before. It turns to the next day as that begins. */
export function Daily() {
  const ui = useUi();
  const { t, game, language } = ui;
  const date = usePolled(() => dateOf(new Date()));
  const hero = useMemo(() => dailyHero(ui.mods?.own ?? game.content, date), [ui.mods, game, date]);
  const days = daysOf(useEntries());
  const turnsAt = endOf(date).toLocaleString(language.code, { weekday: 'long', hour: 'numeric', minute: '2-digit' });

  // The try and its credits are the player's, so a guest goes to their own game for it.
  function setOut(): void {
    if (game.world.home.guest) reopenAsPlayer({ daily: date });
    else game.send({ type: 'startDaily', date });
  }

  return (
    <div class="column daily">
      <section class="column daily-today">
        <h3>{dayText(language, date)}</h3>
        <HeroPortrait hero={hero} />
        <p>
          <b>{heroCalling(ui, hero)}</b>
          <br />
          <Icon name={hero.startingActive} /> {t(`card.${hero.startingActive}`)}
        </p>
        <Button tone="primary" onPress={setOut}>
          {days.some((day) => day.date === date) ? t('daily.again') : t('gate.setOut')}
        </Button>
      </section>
      <section class="column">
        <p class="note">{t('daily.help', { time: turnsAt })}</p>
        {days.length === 0 && <p class="note nothing">{t('daily.empty')}</p>}
        {days.length > 0 && (
          <ul class="scroll" aria-label={t('daily.history')}>
            {days.map((day) => (
              <DayLine key={day.date} day={day} />
            ))}
          </ul>
        )}
      </section>
    </div>
  );
}
