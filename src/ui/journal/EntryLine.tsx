import type { Entry } from '../../app/history/entry.ts';
import { rulesHashOf } from '../../app/replays/rules.ts';
import { useUi } from '../context.ts';
import { HeroPortrait } from '../heroes/HeroPortrait.tsx';
import { heroName } from '../heroes/heroText.ts';
import { Glyph } from '../parts/Glyph.tsx';
import { figuresText, headline, isKnown, occasionText, timeText } from './entryText.ts';

export function EntryLine({ entry, onOpen }: { entry: Entry; onOpen(): void }) {
  const ui = useUi();
  const { t, game, history, language, audio } = ui;
  const time = timeText(language, entry);

  function press(action: () => unknown): void {
    audio.playUi('press');
    action();
  }

  return (
    <li class={`entry ${entry.outcome}`}>
      <button type="button" class="entry-line" onClick={() => press(onOpen)}>
        {isKnown(game.content, entry) && <HeroPortrait hero={{ ...entry.hero, equipment: {} }} />}
        <span class="entry-what">
          <b>{headline(ui, entry)}</b>
          <small>
            <bdi>{heroName(ui, entry.hero)}</bdi> · {figuresText(ui, entry)}
            {entry.rules !== rulesHashOf(game.content) && <span class="older-rules"> · {t('journal.older')}</span>}
          </small>
        </span>
        <small class="entry-when">
          <span>{occasionText(ui, entry)}</span> <span>{time}</span>
        </small>
      </button>
      <button
        type="button"
        class="entry-pin"
        aria-label={t('journal.pin', { run: `${headline(ui, entry)}, ${time}` })}
        aria-pressed={entry.isPinned}
        aria-disabled={!entry.isPinned && !history.canPin}
        onClick={() => press(() => history.setPinned(entry.id, !entry.isPinned))}
      >
        <Glyph name="pin" />
      </button>
    </li>
  );
}
