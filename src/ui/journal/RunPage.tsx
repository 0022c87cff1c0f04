import { useMemo } from 'preact/hooks';
import { packGameFile } from '../../app/files/gameFile.ts';
import type { Entry } from '../../app/history/entry.ts';
import { type Replay, worldAt } from '../../app/replays/replay.ts';
import { linkTo } from '../../app/seeds.ts';
import { offerFile } from '../../platform/files.ts';
import { useUi } from '../context.ts';
import { heroName } from '../heroes/heroText.ts';
import { Button } from '../parts/Button.tsx';
import { CopyButton } from '../parts/CopyButton.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { RunSummary } from '../screens/RunSummary.tsx';
import { retryOf } from '../screens/retry.ts';
import { headline } from './entryText.ts';

const LONGEST_SEED_IN_NAME = 40;

interface RunPageProps {
  entry: Entry;
  replay: Replay;
  onClose(): void;
}

/** A past run's whole summary, and all that can be done with it. */
export function RunPage({ entry, replay, onClose }: RunPageProps) {
  const ui = useUi();
  const { t, game, playback } = ui;
  const { run } = useMemo(() => worldAt(game.content, replay, replay.chapters.length), [game, replay]);
  if (!run) return null;
  const { guest, nightsOpen } = game.world.home;
  const isDescent = run.kind === 'descent';

  async function save(): Promise<void> {
    const seed = [...entry.seed].slice(0, LONGEST_SEED_IN_NAME).join('');
    offerFile(`lanternfall-${seed}-${entry.id.slice(0, 6)}.replay`, await packGameFile(replay));
  }

  return (
    <Dialog name={headline(ui, entry)} onBack={onClose}>
      <RunSummary run={run}>
        <p class="note run-seed">
          <bdi>{heroName(ui, entry.hero)}</bdi> · {t('pause.seed', { seed: run.seed })}
        </p>
      </RunSummary>
      <div class="row run-actions">
        <Button tone="primary" first onPress={() => playback.watch(replay)}>
          {t('journal.watch')}
        </Button>
        {isDescent && (guest || run.night <= nightsOpen) && (
          <Button onPress={() => game.send(retryOf(run))}>{t('journal.retry')}</Button>
        )}
        {isDescent && <CopyButton text={linkTo(location.href, run)}>{t('copy.link')}</CopyButton>}
        <Button onPress={save}>{t('journal.export')}</Button>
        <Button onPress={onClose}>{t('common.close')}</Button>
      </div>
    </Dialog>
  );
}
