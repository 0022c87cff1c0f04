import './backup.css';
import '../parts/fields.css';
import { useState } from 'preact/hooks';
import { FileRefusal } from '../../app/files/gameFile.ts';
import { fileInPastedText } from '../../app/progress/copiedText.ts';
import { pickFile } from '../../platform/files.ts';
import { type Ui, useUi } from '../context.ts';
import { refusalText } from '../files/refusalText.ts';
import { Button } from '../parts/Button.tsx';
import { PanelDialog } from '../parts/Dialog.tsx';
import { ImportDialog, type Proposal } from '../progress/ImportDialog.tsx';

/** An address that ends in this opens on the dialog. */
export const PASTE_HASH = '#paste';

function textRefusal(ui: Ui, refusal: unknown): string {
  const cause = refusal instanceof FileRefusal ? refusal.cause : null;
  return cause === 'otherKind' || cause === 'damaged' ? ui.t(`backup.refused.${cause}`) : refusalText(ui, refusal);
}

/** Takes in progress that was copied as text or shared as a file, and asks as any import does. */
export function PasteDialog({ onClose }: { onClose(): void }) {
  const ui = useUi();
  const { t, transfer } = ui;
  const [proposal, setProposal] = useState<Proposal | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  async function propose(fileOf: () => Blob, explain: typeof textRefusal): Promise<void> {
    setProblem(null);
    try {
      setProposal({ source: 'file', incoming: await transfer.read(fileOf()), current: await transfer.gather() });
    } catch (refusal) {
      setProblem(explain(ui, refusal));
    }
  }

  const readText = (text: string) => propose(() => fileInPastedText(text), textRefusal);

  async function readClipboard(): Promise<void> {
    const text = await navigator.clipboard?.readText?.().catch(() => undefined);
    if (text === undefined) setProblem(t('backup.refused.clipboard'));
    else await readText(text);
  }

  async function readFile(): Promise<void> {
    const file = await pickFile();
    if (file) await propose(() => file, refusalText);
  }

  // The text never stays in the field, which would be slow to lay it out.
  function onPaste(event: ClipboardEvent): void {
    event.preventDefault();
    void readText(event.clipboardData?.getData('text') ?? '');
  }

  // A phone keyboard's own clipboard, and a drop, insert text with no paste event.
  function onInput({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }): void {
    void readText(field.value);
    field.value = '';
  }

  return (
    <>
      <PanelDialog name={t('backup.pasteHeading')} onBack={onClose} class="backup" above>
        <textarea
          class="copy-text"
          rows={2}
          aria-label={t('backup.field')}
          placeholder={t('backup.field')}
          spellcheck={false}
          onPaste={onPaste}
          onInput={onInput}
        />
        <p class={problem ? 'note refused' : 'note'} role="status">
          {problem ?? t('progress.importing.help')}
        </p>
        <div class="row">
          <Button tone="primary" first onPress={readClipboard}>
            {t('backup.paste')}
          </Button>
          <Button onPress={readFile}>{t('backup.chooseFile')}</Button>
          <Button onPress={onClose}>{t('common.close')}</Button>
        </div>
      </PanelDialog>
      {proposal && (
        <ImportDialog
          {...proposal}
          onCancel={() => setProposal(null)}
          onSetback={(setback) => {
            setProposal(null);
            setProblem(`${t(`progress.setback.${setback}`)} ${t('progress.unchanged')}`);
          }}
        />
      )}
    </>
  );
}
