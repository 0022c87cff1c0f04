import { type Control, conflictsOf, type Hardware, SLOTS, type Slot } from '../../platform/input/index.ts';
import { useControls, useUi } from '../context.ts';
import { Pressable } from '../parts/Button.tsx';

const HARDWARE: Hardware[] = ['keys', 'pad'];

function SlotButton({ slot, onChoose }: { slot: Slot; onChoose(slot: Slot): void }) {
  const { t } = useUi();
  const controls = useControls();
  const { hardware, control, index } = slot;
  const codes = controls.bindings[hardware][control];
  const code = codes[index];
  if (index > codes.length) return null;
  const names = { action: t(`remap.control.${control}`), key: code ? controls.label(code) : t('remap.empty') };
  return (
    <Pressable
      class={hardware}
      name={t(`remap.slot.${hardware}`, names)}
      data-conflict={code !== undefined && conflictsOf(controls.bindings, control, code).length > 0}
      data-empty={!code}
      onPress={() => onChoose(slot)}
    >
      {code ? names.key : '+'}
    </Pressable>
  );
}

/** A control, what is wrong with it if anything is, and its keys and button. */
export function BindingRow({ control, onChoose }: { control: Control; onChoose(slot: Slot): void }) {
  const { t } = useUi();
  const controls = useControls();
  const { bindings } = controls;
  const problems = HARDWARE.flatMap((hardware) => {
    const codes = bindings[hardware][control];
    if (codes.length === 0) return t(`remap.unset.${hardware}`);
    return codes.flatMap((code) =>
      conflictsOf(bindings, control, code).map((other) =>
        t('remap.conflict', { key: controls.label(code), action: t(`remap.control.${other}`) }),
      ),
    );
  });
  return (
    <tr>
      <th scope="row">
        {t(`remap.control.${control}`)}
        {problems.map((problem) => (
          <small key={problem} role="alert">
            {problem}
          </small>
        ))}
      </th>
      {HARDWARE.flatMap((hardware) =>
        Array.from({ length: SLOTS[hardware] }, (_, index) => (
          <td key={`${hardware} ${index}`}>
            <SlotButton slot={{ hardware, control, index }} onChoose={onChoose} />
          </td>
        )),
      )}
    </tr>
  );
}
