import { useMemo, useState } from 'preact/hooks';
import { packGameFile } from '../../app/files/gameFile.ts';
import type { Entry } from '../../app/history/entry.ts';
import { findWorldAt, hasOlderRules, type Replay } from '../../app/replays/replay.ts';
import { canBeWatched } from '../../app/replays/viewer.ts';
import { linkTo, startOf } from '../../app/seeds.ts';
import { currentHero, isNightOpen } from '../../entities/index.ts';
import { offerFile } from '../../platform/files.ts';
import { isInApp } from '../../platform/storage/index.ts';
import { useUi } from '../context.ts';
import { heroName } from '../heroes/heroText.ts';
import { ModdedMark } from '../mods/ModdedMark.tsx';
import { Button } from '../parts/Button.tsx';
import { CopyButton } from '../parts/CopyButton.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Panel } from '../parts/Panel.tsx';
import { RunSummary } from '../screens/RunSummary.tsx';
import { figuresText, headline } from './entryText.ts';

const LONGEST_SEED_IN_NAME = 40;

interface RunPageProps {
  entry: Entry;
  /** Null where only the run's line was kept. */
  replay: Replay | null;
  onClose(): void;
}

/** The whole summary where today's content can show it, and otherwise the result as it was recorded. */
function Summary({ entry, replay, isWatchable }: Omit<RunPageProps, 'onClose'> & { isWatchable: boolean }) {
  const ui = useUi();
  const { t, game } = ui;
  const world = useMemo(() => replay && findWorldAt(game.content, replay, replay.chapters.length), [game, replay]);
  const notes = (
    <>
      <p class="note run-seed">
        <bdi>{heroName(ui, entry.hero)}</bdi> · {t('pause.seed', { seed: entry.seed })}
      </p>
      {!replay && <p class="note">{t('journal.noReplay')}</p>}
      {replay && hasOlderRules(game.content, replay) && (
        <p class="note older-rules">{isWatchable ? t('replay.older') : t('journal.unwatchable')}</p>
      )}
    </>
  );
  if (world?.run)
    return (
      <RunSummary run={world.run} hero={currentHero(world)}>
        {notes}
      </RunSummary>
    );
  return (
    <Panel heading={headline(ui, entry)} class={`result ${entry.outcome}`}>
      <p>{figuresText(ui, entry)}</p>
      <ModdedMark packs={entry.packs} />
      {notes}
    </Panel>
  );
}

/** A past run, and all that can be done with it. */
export function RunPage({ entry, replay, onClose }: RunPageProps) {
  const ui = useUi();
  const { t, game, playback } = ui;
  const isWatchable = useMemo(() => replay !== null && canBeWatched(game.content, replay), [game, replay]);
  const [mayBeDropped, setMayBeDropped] = useState(false);
  const isDescent = entry.kind === 'descent';
  const mayRetry = entry.night <= game.content.nights.length && isNightOpen(game.world.home, entry.night);

  async function save(saved: Replay): Promise<void> {
    const seed = [...entry.seed].slice(0, LONGEST_SEED_IN_NAME).join('');
    offerFile(`lanternfall-${seed}-${entry.id.slice(0, 6)}.replay`, await packGameFile(saved));
    setMayBeDropped(isInApp());
  }

  return (
    <Dialog name={headline(ui, entry)} onBack={onClose} above>
      <Summary entry={entry} replay={replay} isWatchable={isWatchable} />
      {mayBeDropped && (
        <p class="note" role="status">
          {t('journal.dropped')}
        </p>
      )}
      <div class="row wrapping run-actions">
        {replay && isWatchable && (
          <Button tone="primary" first onPress={() => playback.watch(replay)}>
            {t('journal.watch')}
          </Button>
        )}
        {isDescent && mayRetry && <Button onPress={() => game.send(startOf(entry))}>{t('journal.retry')}</Button>}
        {isDescent && <CopyButton text={linkTo(game.content, location.href, entry)}>{t('copy.link')}</CopyButton>}
        {replay && <Button onPress={() => save(replay)}>{t('journal.export')}</Button>}
        <Button onPress={onClose}>{t('common.close')}</Button>
      </div>
    </Dialog>
  );
}
