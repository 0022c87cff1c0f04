import { useLayoutEffect, useState } from 'preact/hooks';
import { offerReport } from '../../app/progress/downloads.ts';
import type { Progress } from '../../app/progress/progressFile.ts';
import type { Recovery } from '../../app/progress/recovery.ts';
import type { Recoverable } from '../../app/progress/transfer.ts';
import type { World } from '../../entities/index.ts';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { runText } from './progressText.ts';
import { SettingRow } from './SettingRow.tsx';

interface RecoveriesProps {
  onPropose(sides: { current: Progress; incoming: Progress }): void;
}

function ownHeroes({ home, run }: World): number {
  return home.heroes.length - (run?.daily ? 1 : 0);
}

/** What was set aside or damaged and can be played again, and what still waits for a version that can. */
export function Recoveries({ onPropose }: RecoveriesProps) {
  const ui = useUi();
  const { t, game, transfer } = ui;
  const [{ recoveries, waitingRuns, unreadable }, setRecoverable] = useState<Recoverable>({
    recoveries: [],
    waitingRuns: 0,
    unreadable: 0,
  });
  useLayoutEffect(() => void transfer.recoverable().then(setRecoverable), [transfer]);

  async function propose(index: number): Promise<void> {
    const sides = await transfer.restoring(index);
    if (sides) onPropose(sides);
    else setRecoverable(await transfer.recoverable());
  }

  function wordsFor({ kind, found, restored }: Recovery): { name: string; help: string } {
    if (kind === 'copy') return { name: t('progress.recovery.copy'), help: t('progress.recovery.replaces') };
    const help = restored ? runText(ui, found) : t('progress.recovery.busy');
    if (kind === 'run') return { name: t('progress.recovery.run'), help };
    return { name: t('progress.recovery.heroes', { count: ownHeroes(found) }), help: t('progress.recovery.joins') };
  }

  return (
    <>
      {recoveries.map((recovery, index) => {
        const words = wordsFor(recovery);
        return (
          <SettingRow key={index} {...words}>
            {recovery.restored && (
              <Button name={t('progress.recovery.restore', words)} onPress={() => propose(index)}>
                {t('progress.restore')}
              </Button>
            )}
          </SettingRow>
        );
      })}
      {waitingRuns > 0 && (
        <SettingRow
          name={t('progress.recovery.waiting', { count: waitingRuns })}
          help={t('progress.recovery.waitingHelp')}
        />
      )}
      {unreadable > 0 && (
        <SettingRow name={t('progress.damaged.name', { count: unreadable })} help={t('progress.damaged.help')}>
          <Button onPress={() => offerReport(game.content, null)}>{t('failure.report')}</Button>
        </SettingRow>
      )}
    </>
  );
}
