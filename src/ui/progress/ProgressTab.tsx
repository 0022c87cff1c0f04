import './progress.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Replaced, Setback } from '../../app/progress/transfer.ts';
import { pickFile } from '../../platform/files.ts';
import { isPersistent } from '../../platform/storage/index.ts';
import { BackupRow } from '../backup/BackupRow.tsx';
import { useUi } from '../context.ts';
import { refusalText } from '../files/refusalText.ts';
import { Button } from '../parts/Button.tsx';
import { ExportButton } from './ExportButton.tsx';
import { ImportDialog, type Proposal } from './ImportDialog.tsx';
import { timeText } from './progressText.ts';
import { Recoveries } from './Recoveries.tsx';
import { SettingRow } from './SettingRow.tsx';

type Trouble = { refusal: unknown } | { setback: Setback };

/** What storage has to say, once it has answered. */
function useStored() {
  const { transfer } = useUi();
  const [stored, setStored] = useState<{ replaced: Replaced[]; isKept: boolean } | null>(null);
  useLayoutEffect(() => {
    void Promise.all([transfer.replaced(), isPersistent()]).then(([replaced, isKept]) =>
      setStored({ replaced, isKept }),
    );
  }, [transfer]);
  return stored;
}

export function ProgressTab() {
  const ui = useUi();
  const { t, language, transfer } = ui;
  const stored = useStored();
  const [proposal, setProposal] = useState<Proposal | null>(null);
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  async function propose(source: Proposal['source'], file: Blob | null): Promise<void> {
    if (!file) return;
    setTrouble(null);
    try {
      setProposal({ source, incoming: await transfer.read(file), current: await transfer.gather() });
    } catch (refusal) {
      setTrouble({ refusal });
    }
  }

  function fallShort(setback: Setback): void {
    setProposal(null);
    setTrouble({ setback });
  }

  return (
    <div class="device-settings progress-settings">
      <SettingRow name={t('progress.exporting.name')} help={t('progress.exporting.help')}>
        <ExportButton />
      </SettingRow>
      <SettingRow name={t('progress.importing.name')} help={t('progress.importing.help')}>
        <Button onPress={async () => propose('file', await pickFile())}>{t('progress.import')}</Button>
      </SettingRow>
      {trouble && (
        <p class="trouble" role="alert">
          {'setback' in trouble ? t(`progress.setback.${trouble.setback}`) : refusalText(ui, trouble.refusal)}{' '}
          {t('progress.unchanged')}
        </p>
      )}
      <BackupRow />
      <Recoveries onPropose={(sides) => setProposal({ source: 'recovery', ...sides })} />
      {stored?.replaced.map(({ at, file }, index) => {
        const time = timeText(language.code, at);
        return (
          <SettingRow key={index} name={t('progress.replaced')} help={time}>
            <Button name={t('progress.restoreFrom', { time })} onPress={() => propose('replaced', file)}>
              {t('progress.restore')}
            </Button>
          </SettingRow>
        );
      })}
      {stored && (
        <div>
          <p class="note">{stored.isKept ? t('progress.storage.kept') : t('progress.storage.atRisk')}</p>
        </div>
      )}
      {proposal && <ImportDialog {...proposal} onSetback={fallShort} onCancel={() => setProposal(null)} />}
    </div>
  );
}
