import { useUi } from '../context.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { Panel } from './Panel.tsx';

interface ConfirmProps {
  question: string;
  consequence: string;
  /** The name of the button that goes ahead. */
  action: string;
  onConfirm(): void;
  onCancel(): void;
}

/** Asks before something that cannot be undone. The focus starts on Cancel. */
export function Confirm({ question, consequence, action, onConfirm, onCancel }: ConfirmProps) {
  const { t } = useUi();
  return (
    <Dialog name={question} description={consequence} onBack={onCancel}>
      <Panel heading={question} class="confirm">
        <p>{consequence}</p>
        <div class="row">
          <Button first onPress={onCancel}>
            {t('common.cancel')}
          </Button>
          <Button tone="danger" onPress={onConfirm}>
            {action}
          </Button>
        </div>
      </Panel>
    </Dialog>
  );
}
