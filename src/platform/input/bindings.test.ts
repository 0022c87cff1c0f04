import { expect, test } from 'vitest';
import { bindingRefusal, bindingsSchema, CONTROLS, conflictsOf, DEFAULT_BINDINGS, rebound } from './bindings.ts';
import { PAD } from './codes.ts';
import { familyOf, keyLabel, padLabel } from './labels.ts';

const slot = (control, index = 0) => ({ hardware: 'keys', control, index }) as const;

test('the defaults are all allowed, and none conflicts', () => {
  for (const control of CONTROLS) {
    for (const code of [...DEFAULT_BINDINGS.keys[control], ...DEFAULT_BINDINGS.pad[control]]) {
      expect([bindingRefusal(control, code), conflictsOf(DEFAULT_BINDINGS, control, code)]).toEqual([null, []]);
    }
  }
});

test('on foot the keys run, jump, drop, use and open menus, and none attacks', () => {
  const { endTurn: _, inspect: __, ...afoot } = DEFAULT_BINDINGS.keys;
  expect(afoot).toEqual({
    left: ['KeyA', 'ArrowLeft'],
    right: ['KeyD', 'ArrowRight'],
    jump: ['Space', 'KeyW', 'ArrowUp'],
    drop: ['KeyS', 'ArrowDown'],
    interact: ['KeyF'],
    map: ['KeyM'],
    bag: ['KeyI', 'KeyB'],
  });
});

test('a shared key conflicts only if both controls act at the same moment', () => {
  const bindings = rebound(rebound(DEFAULT_BINDINGS, slot('interact'), 'KeyE'), slot('jump'), 'KeyI');
  expect(conflictsOf(bindings, 'interact', 'KeyE')).toEqual([]);
  expect(conflictsOf(bindings, 'jump', 'KeyI')).toEqual(['bag']);
});

test('a slot is filled, added or emptied, and a key is never there twice', () => {
  const left = (index, code) => rebound(DEFAULT_BINDINGS, slot('left', index), code).keys.left;
  expect(left(2, 'KeyJ')).toEqual(['KeyA', 'ArrowLeft', 'KeyJ']);
  expect(left(0, null)).toEqual(['ArrowLeft']);
  expect(left(1, 'KeyA')).toEqual(['KeyA']);
});

test.each([
  ['jump', 'Escape', 'reserved'],
  ['jump', 'ControlLeft', 'reserved'],
  ['jump', PAD.start, 'reserved'],
  ['jump', 'PadStickUp', 'reserved'],
  ['bag', PAD.south, 'menus'],
  ['endTurn', 'Digit1', 'menus'],
  ['jump', PAD.east, null],
] as const)('%s on %s is refused: %s', (control, code, refusal) => {
  expect(bindingRefusal(control, code)).toBe(refusal);
});

test('only what is wrong in stored bindings goes back to its default', () => {
  const { keys, pad } = bindingsSchema.parse({
    keys: { jump: ['KeyK'], bag: ['Enter'], map: 7, drop: [PAD.east] },
    pad: null,
  });
  expect(keys).toEqual({ ...DEFAULT_BINDINGS.keys, jump: ['KeyK'] });
  expect(pad).toEqual(DEFAULT_BINDINGS.pad);
});

test("a key is named in the player's layout, and a button as its pad prints it", () => {
  const french = new Map(Object.entries({ KeyA: 'q', Digit1: '&', Minus: 'ß' }));
  const labels = ['KeyA', 'Digit1', 'Minus', 'KeyF', 'Comma', 'Space'].map((code) => keyLabel(code, french));
  expect(labels).toEqual(['Q', '1', 'ß', 'F', ',', 'Space']);
  const pads = ['Xbox Wireless Controller', '054c-0ce6-Wireless Controller', 'Pro Controller (Vendor: 057e)'];
  expect(pads.map((id) => padLabel(PAD.south, familyOf(id)))).toEqual(['A', '×', 'B']);
});
