import type { Point } from '../../rules/geometry.ts';

/** A key is known by its `KeyboardEvent.code`; a pad's button by its number in the standard layout. */
export const PAD = {
  south: 'Pad0',
  east: 'Pad1',
  west: 'Pad2',
  north: 'Pad3',
  leftBumper: 'Pad4',
  rightBumper: 'Pad5',
  leftTrigger: 'Pad6',
  rightTrigger: 'Pad7',
  select: 'Pad8',
  start: 'Pad9',
  up: 'Pad12',
  down: 'Pad13',
  left: 'Pad14',
  right: 'Pad15',
  home: 'Pad16',
} as const;

const WAYS = { Left: { x: -1, y: 0 }, Right: { x: 1, y: 0 }, Up: { x: 0, y: -1 }, Down: { x: 0, y: 1 } };

/** What moves the focus in a menu. */
export const HEADINGS: Record<string, Point> = Object.fromEntries(
  (
    [
      ['Left', 'KeyA', PAD.left],
      ['Right', 'KeyD', PAD.right],
      ['Up', 'KeyW', PAD.up],
      ['Down', 'KeyS', PAD.down],
    ] as const
  ).flatMap(([way, ...codes]) => [...codes, `Arrow${way}`, `PadStick${way}`].map((code) => [code, WAYS[way]])),
);

/** What scrolls a menu's text, and which way. */
export const SCROLLS: Record<string, number> = { PageUp: -1, PageDown: 1, PadLookUp: -1, PadLookDown: 1 };

/** What turns a menu's tabs and a duel's target, and which way. */
export const BUMPERS: Record<string, number> = { [PAD.leftBumper]: -1, [PAD.rightBumper]: 1 };

export const POTION_KEYS = ['KeyZ', 'KeyX', 'KeyC', 'KeyV'];
export const OFFER_KEYS = { reroll: 'KeyR', skip: 'KeyX', echo: 'KeyR' };

export function isPadCode(code: string): boolean {
  return code.startsWith('Pad');
}

export function isConfirm(code: string): boolean {
  return ['Enter', 'NumpadEnter', 'Space', PAD.south].includes(code);
}

/** The place in a list, from 0, that a number key names. */
export function indexOfKey(code: string): number | null {
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  return digit ? Number(digit) - 1 : null;
}

/** Whether some menu, or the duel table, has a fixed use for it. */
export function isMenuCode(code: string): boolean {
  const others = [PAD.east, PAD.leftTrigger, ...POTION_KEYS, ...Object.values(OFFER_KEYS)];
  const isListed = [HEADINGS, SCROLLS, BUMPERS].some((table) => code in table) || others.includes(code);
  return isListed || isConfirm(code) || /^(Digit|Numpad)\d$/.test(code);
}
