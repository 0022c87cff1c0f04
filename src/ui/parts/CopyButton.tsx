import { useState } from 'preact/hooks';
import { useUi } from '../context.ts';
import { Button } from './Button.tsx';
import { PanelDialog } from './Dialog.tsx';
import './fields.css';

/** Where the browser keeps the clipboard from the page, the text is shown to be copied by hand. */
export function CopyButton({ text, children }: { text: string; children: string }) {
  const { t } = useUi();
  const [copied, setCopied] = useState<string | null>(null);
  const [isShown, setShown] = useState(false);
  const hide = (): void => setShown(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      setShown(true);
    }
  }

  return (
    <>
      <Button onPress={copy}>
        <span aria-live="polite">{copied === text ? t('copy.done') : children}</span>
      </Button>
      {isShown && (
        <PanelDialog name={children} description={t('copy.byHand')} onBack={hide} class="confirm" above>
          <p>{t('copy.byHand')}</p>
          <textarea
            class="copy-text"
            readOnly
            rows={4}
            aria-label={children}
            value={text}
            data-first
            onFocus={(event) => event.currentTarget.select()}
          />
          <Button onPress={hide}>{t('common.close')}</Button>
        </PanelDialog>
      )}
    </>
  );
}
