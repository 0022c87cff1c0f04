import { PAD } from '../../platform/input/index.ts';
import { useControls, useUi } from '../context.ts';

const NAMED = { left: PAD.left, right: PAD.right, previous: PAD.leftBumper, next: PAD.rightBumper, confirm: PAD.south };

/** One of the table's instructions, worded for the device last used. */
export function useHowTo(what: 'hint' | 'confirm' | 'potions.confirm'): string {
  const { t } = useUi();
  const controls = useControls();
  const buttons = Object.fromEntries(Object.entries(NAMED).map(([name, code]) => [name, controls.label(code)]));
  return t(`table.${what}.${controls.device}`, buttons);
}
