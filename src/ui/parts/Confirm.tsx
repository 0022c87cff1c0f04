import { useUi } from '../context.ts';
import { Button } from './Button.tsx';
import { DialogButton, PanelDialog } from './Dialog.tsx';

interface ConfirmProps {
  question: string;
  consequence: string;
  /** The name of the button that goes ahead. */
  action: string;
  /** The name of the other, if not Cancel. */
  cancel?: string;
  class?: string;
  onConfirm(): void;
  onCancel(): void;
}

/** Asks before something that cannot be undone. The focus starts on Cancel. */
export function Confirm({
  question,
  consequence,
  action,
  cancel,
  class: look = '',
  onConfirm,
  onCancel,
}: ConfirmProps) {
  const { t } = useUi();
  return (
    <PanelDialog name={question} description={consequence} onBack={onCancel} class={`confirm ${look}`} above>
      <p>{consequence}</p>
      <div class="row wrapping">
        <Button first onPress={onCancel}>
          {cancel ?? t('common.cancel')}
        </Button>
        <Button tone="danger" onPress={onConfirm}>
          {action}
        </Button>
      </div>
    </PanelDialog>
  );
}

interface ConfirmButtonProps extends Pick<ConfirmProps, 'question' | 'consequence' | 'onConfirm'> {
  name?: string;
  children: string;
}

/** A button that asks first. The button that goes ahead has the same words. */
export function ConfirmButton({ name, children, onConfirm, ...asked }: ConfirmButtonProps) {
  function ask(close: () => void) {
    function goAhead(): void {
      onConfirm();
      close();
    }
    return <Confirm {...asked} action={children} onConfirm={goAhead} onCancel={close} />;
  }
  return (
    <DialogButton name={name} opens={ask}>
      {children}
    </DialogButton>
  );
}
