import './journal.css';
import type { ComponentType } from 'preact';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { DialogButton, PanelDialog } from '../parts/Dialog.tsx';

/** The title's button for a page of the notice board: a guest has no village. */
export function TitlePage({ name, page: Page }: { name: string; page: ComponentType }) {
  const { t } = useUi();
  const dialog = (close: () => void) => (
    <PanelDialog name={name} onBack={close} class="title-page" above>
      <Page />
      <Button onPress={close}>{t('common.close')}</Button>
    </PanelDialog>
  );
  return <DialogButton opens={dialog}>{name}</DialogButton>;
}
