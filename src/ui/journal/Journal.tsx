import { LordsPage } from '../story/lazy.ts';
import './journal.css';
import { useState } from 'preact/hooks';
import { readPickedFile } from '../../app/files/gameFile.ts';
import type { Entry } from '../../app/history/entry.ts';
import { isListed, KEPT } from '../../app/history/history.ts';
import { type Replay, readReplay } from '../../app/replays/replay.ts';
import { pickFile } from '../../platform/files.ts';
import { useUi } from '../context.ts';
import { ClassRecords } from '../deeds/ClassRecords.tsx';
import { Deeds } from '../deeds/Deeds.tsx';
import { refusalText } from '../files/refusalText.ts';
import { Button } from '../parts/Button.tsx';
import { useGradually } from '../parts/useGradually.ts';
import { HeardPage } from '../speech/HeardPage.tsx';
import { EntryLine } from './EntryLine.tsx';
import { RunPage } from './RunPage.tsx';
import { TitlePage } from './TitlePage.tsx';
import { useEntries } from './useEntries.ts';

const LINES_AT_ONCE = 8;

/** Recent and pinned runs. Each opens to its whole summary. */
export function Journal() {
  const ui = useUi();
  const { t, game, history } = ui;
  const entries = useEntries().filter(isListed);
  const listed = useGradually(entries, LINES_AT_ONCE);
  const [open, setOpen] = useState<{ id: string; replay: Replay | null } | null>(null);
  const [refusal, setRefusal] = useState<unknown>(null);
  const openEntry = entries.find(({ id }) => id === open?.id);

  async function read({ id, hasReplay }: Entry): Promise<void> {
    setOpen({ id, replay: hasReplay ? await history.replayOf(id) : null });
  }

  async function readFile(): Promise<void> {
    const file = await pickFile();
    if (!file) return;
    const replay = readReplay(game.content, await readPickedFile(file, 'replay'));
    setOpen({ id: (await history.add(replay, new Date(), true)).id, replay });
  }

  function attempt(reading: Promise<void>): Promise<void> {
    setRefusal(null);
    return reading.catch(setRefusal);
  }

  return (
    <div class="column journal">
      {!game.world.home.guest && (
        <div class="row journal-pages">
          <TitlePage name={t('speech.name')} page={HeardPage} />
          <TitlePage name={t('deeds.name')} page={Deeds} />
          <TitlePage name={t('classRecord.name')} page={ClassRecords} />
          <TitlePage name={t('descent.lords')} page={LordsPage} />
        </div>
      )}
      {entries.length === 0 && <p class="note nothing">{t('journal.empty')}</p>}
      {entries.length > 0 && (
        <ul class="scroll" aria-label={t('journal.name')}>
          {listed.map((entry) => (
            <EntryLine key={entry.id} entry={entry} onOpen={() => attempt(read(entry))} />
          ))}
        </ul>
      )}
      <div class="row list-foot">
        <p class={refusal ? 'note refused' : 'note'} role="status">
          {refusal ? refusalText(ui, refusal) : t(`journal.${history.canPin ? 'kept' : 'pinsFull'}`, KEPT)}
        </p>
        <Button onPress={() => attempt(readFile())}>{t('journal.openFile')}</Button>
      </div>
      {open && openEntry && <RunPage entry={openEntry} replay={open.replay} onClose={() => setOpen(null)} />}
    </div>
  );
}
