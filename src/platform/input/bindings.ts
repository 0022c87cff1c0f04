import { z } from 'zod';
import { isMenuCode, isPadCode, PAD } from './codes.ts';

export type Hardware = 'keys' | 'pad';
type Moment = 'afoot' | 'menu' | 'duel';

interface ControlDef extends Record<Hardware, string[]> {
  /** When it acts. Two controls may share a key only if they never act together. */
  moments: Moment[];
}

const DEFINITIONS = {
  left: { keys: ['KeyA', 'ArrowLeft'], pad: [PAD.left], moments: ['afoot'] },
  right: { keys: ['KeyD', 'ArrowRight'], pad: [PAD.right], moments: ['afoot'] },
  jump: { keys: ['Space', 'KeyW', 'ArrowUp'], pad: [PAD.south], moments: ['afoot'] },
  drop: { keys: ['KeyS', 'ArrowDown'], pad: [PAD.down], moments: ['afoot'] },
  interact: { keys: ['KeyF'], pad: [PAD.west], moments: ['afoot'] },
  map: { keys: ['KeyM'], pad: [PAD.select], moments: ['afoot', 'menu'] },
  bag: { keys: ['KeyI', 'KeyB'], pad: [PAD.north], moments: ['afoot', 'menu', 'duel'] },
  endTurn: { keys: ['KeyE'], pad: [PAD.rightTrigger], moments: ['duel'] },
  inspect: { keys: ['KeyQ'], pad: [PAD.select], moments: ['duel'] },
} satisfies Record<string, ControlDef>;

/** Something that the player can put on another key or button. */
export type Control = keyof typeof DEFINITIONS;
export type Bindings = Record<Hardware, Record<Control, string[]>>;

export const CONTROLS = Object.keys(DEFINITIONS) as Control[];
export const SLOTS: Record<Hardware, number> = { keys: 3, pad: 1 };

/** The way into the menus, the system's own keys, and the sticks. */
const RESERVED = new RegExp(
  `^(Escape|Tab|(Control|Alt|Meta|OS)\\w*|F\\d+|Lang\\d|${PAD.start}|${PAD.home}|Pad\\D+|Unidentified|)$`,
);

function momentsOf(control: Control): readonly Moment[] {
  return DEFINITIONS[control].moments;
}

function byControl<Value>(make: (control: Control) => Value): Record<Control, Value> {
  return Object.fromEntries(CONTROLS.map((control) => [control, make(control)])) as Record<Control, Value>;
}

export function hardwareOf(code: string): Hardware {
  return isPadCode(code) ? 'pad' : 'keys';
}

/** Why a code cannot be given to a control. No binding may keep a player from the menu that would undo it. */
export function bindingRefusal(control: Control, code: string): 'reserved' | 'menus' | null {
  if (RESERVED.test(code)) return 'reserved';
  return isMenuCode(code) && momentsOf(control).some((moment) => moment !== 'afoot') ? 'menus' : null;
}

function schemaFor(hardware: Hardware) {
  const defaults = byControl((control): string[] => DEFINITIONS[control][hardware]);
  const shape = byControl((control) => {
    const code = z.string().refine((each) => hardwareOf(each) === hardware && !bindingRefusal(control, each));
    return z.array(code).max(SLOTS[hardware]).catch(defaults[control]);
  });
  return z.object(shape).catch(defaults);
}

const storedSchema = z.object({ keys: schemaFor('keys'), pad: schemaFor('pad') });

export const DEFAULT_BINDINGS: Bindings = storedSchema.parse({ keys: {}, pad: {} });
/** A control whose stored codes will not do has its defaults; the others keep theirs. */
export const bindingsSchema = storedSchema.catch(DEFAULT_BINDINGS);

export function isBound(bindings: Bindings, control: Control, code: string): boolean {
  return bindings[hardwareOf(code)][control].includes(code);
}

export interface Slot {
  hardware: Hardware;
  control: Control;
  index: number;
}

/** With `null` the slot is emptied. */
export function rebound(bindings: Bindings, { hardware, control, index }: Slot, code: string | null): Bindings {
  const codes = new Set(bindings[hardware][control].toSpliced(index, 1, ...(code ? [code] : [])));
  return { ...bindings, [hardware]: { ...bindings[hardware], [control]: [...codes] } };
}

/** The other controls that this code works at the same moment. */
export function conflictsOf(bindings: Bindings, control: Control, code: string): Control[] {
  const overlaps = (other: Control): boolean => momentsOf(other).some((moment) => momentsOf(control).includes(moment));
  return CONTROLS.filter((other) => other !== control && overlaps(other) && isBound(bindings, other, code));
}
