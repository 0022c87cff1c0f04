import './journal.css';
import type { ComponentChildren } from 'preact';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Panel } from '../parts/Panel.tsx';

interface TitlePageProps {
  name: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A page of the notice board, opened from the title: a guest has no village. */
export function TitlePage({ name, onClose, children }: TitlePageProps) {
  const { t } = useUi();
  return (
    <Dialog name={name} onBack={onClose}>
      <Panel heading={name} class="title-page">
        {children}
        <Button onPress={onClose}>{t('common.close')}</Button>
      </Panel>
    </Dialog>
  );
}
