import './padKeyboard.css';
import { useState } from 'preact/hooks';
import { PAD } from '../../platform/input/index.ts';
import { useUi } from '../context.ts';
import { Button } from './Button.tsx';
import { PanelDialog } from './Dialog.tsx';
import { KeyCap } from './KeyCap.tsx';
import { erased, PAGES, typed } from './padTyping.ts';

interface PadKeyboardProps {
  name: string;
  value: string;
  problem: string | null;
  onChange(value: string): void;
  onClose(): void;
}

/** Types into a text field with a pad. */
export function PadKeyboard({ name, value, problem, onChange, onClose }: PadKeyboardProps) {
  const { t, audio } = useUi();
  const [turns, setTurns] = useState(0);
  const pageAfter = (more: number) => PAGES[(turns + more) % PAGES.length] ?? PAGES[0];
  const actions = [
    { code: PAD.rightBumper, name: pageAfter(1).name, act: () => setTurns(turns + 1) },
    { code: PAD.north, name: t('pad.space'), act: () => onChange(`${value} `) },
    { code: PAD.west, name: t('pad.erase'), act: () => onChange(erased(value)) },
    { code: PAD.start, name: t('pad.done'), act: onClose },
  ];

  function onKey(code: string): boolean {
    const act = code === PAD.east ? onClose : actions.find((action) => action.code === code)?.act;
    if (act) audio.playUi('press');
    act?.();
    return act !== undefined;
  }

  return (
    <PanelDialog name={t('pad.keyboard')} raw onBack={onClose} onKey={onKey} class="pad-keyboard" placesHeading above>
      <p class="pad-typed">
        <b>{name}</b> <output dir="auto">{value}</output>
      </p>
      <p role="alert">{problem}</p>
      <div class="pad-letters">
        {[...pageAfter(0).letters].map((letter, index) => (
          <Button key={index} onPress={() => onChange(typed(value, letter))}>
            {letter}
          </Button>
        ))}
      </div>
      <div class="row">
        {actions.map(({ code, name: action, act }) => (
          <Button key={code} name={action} tone={act === onClose ? 'primary' : 'plain'} onPress={act}>
            {action} <KeyCap pad={code} />
          </Button>
        ))}
      </div>
    </PanelDialog>
  );
}
