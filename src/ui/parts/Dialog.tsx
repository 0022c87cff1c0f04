import { type ComponentChildren, createPortal } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../context.ts';
import { type LayerOptions, useLayer } from '../focus/useLayer.ts';
import { Button, type ButtonProps } from './Button.tsx';
import { Heading } from './Panel.tsx';

interface DialogProps extends LayerOptions {
  name: string;
  /** What a screen reader says after the name, where the buttons alone would not make sense. */
  description?: string;
  /** Lifts it out of the menu that opens it, which would otherwise take it along as it goes inert. */
  above?: boolean;
  /** What Esc does. Without it, Esc pauses. */
  onBack?(): void;
  children: ComponentChildren;
}

/** Dims all that is beneath it and takes the keys. The menu beneath goes inert. */
export function Dialog({ name, description, above, onBack, onKey, children, ...options }: DialogProps) {
  const { audio } = useUi();
  const ref = useLayer({
    ...options,
    onKey(code) {
      if (code !== 'Escape' || !onBack) return onKey?.(code) ?? false;
      audio.playUi('back');
      onBack();
      return true;
    },
  });
  const dialog = (
    <div ref={ref} class="dialog" role="dialog" aria-label={name} aria-description={description}>
      {children}
    </div>
  );
  if (!above) return dialog;
  return createPortal(<div class="above">{dialog}</div>, document.getElementById('ui') ?? document.body);
}

/** A dialog that is one panel, headed by its name unless it `placesHeading` itself. */
export function PanelDialog(props: DialogProps & { class: string; placesHeading?: boolean }) {
  const { class: look, placesHeading, children, ...dialog } = props;
  return (
    <Dialog {...dialog}>
      <section class={`panel ${look}`}>
        {!placesHeading && <Heading>{dialog.name}</Heading>}
        {children}
      </section>
    </Dialog>
  );
}

interface DialogButtonProps extends Omit<ButtonProps, 'onPress'> {
  /** A dialog that is `above`. */
  opens(close: () => void): ComponentChildren;
}

export function DialogButton({ opens, ...button }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onPress={() => setOpen(true)} />
      {isOpen && opens(() => setOpen(false))}
    </>
  );
}
