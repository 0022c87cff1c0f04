import type { Entry } from '../../app/history/entry.ts';
import { rulesHashOf } from '../../app/replays/rulesHash.ts';
import { useUi } from '../context.ts';
import { HeroPortrait } from '../heroes/HeroPortrait.tsx';
import { heroName } from '../heroes/heroText.ts';
import { Pressable } from '../parts/Button.tsx';
import { Glyph } from '../parts/Glyph.tsx';
import { figuresText, headline, isKnown, occasionText, timeText } from './entryText.ts';

export function EntryLine({ entry, onOpen }: { entry: Entry; onOpen(): void }) {
  const ui = useUi();
  const { t, game, history, language } = ui;
  const time = timeText(language, entry);

  return (
    <li class={`box entry ${entry.outcome}`}>
      <Pressable class="entry-line" onPress={onOpen}>
        {isKnown(game.content, entry) && <HeroPortrait hero={{ ...entry.hero, equipment: {} }} />}
        <span class="entry-what">
          <b>{headline(ui, entry)}</b>
          <small class="small-print">
            <bdi>{heroName(ui, entry.hero)}</bdi> · {figuresText(ui, entry)}
            {entry.rules !== rulesHashOf(game.content) && <span class="older-rules"> · {t('journal.older')}</span>}
          </small>
        </span>
        <small class="small-print entry-when">
          <span>{occasionText(ui, entry)}</span> <span>{time}</span>
        </small>
      </Pressable>
      <Pressable
        class="entry-pin"
        name={t('journal.pin', { run: `${headline(ui, entry)}, ${time}` })}
        aria-pressed={entry.isPinned}
        aria-disabled={!entry.isPinned && !history.canPin}
        onPress={() => history.setPinned(entry.id, !entry.isPinned)}
      >
        <Glyph name="pin" />
      </Pressable>
    </li>
  );
}
