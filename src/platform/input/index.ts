export {
  type Bindings,
  bindingRefusal,
  bindingsSchema,
  CONTROLS,
  type Control,
  conflictsOf,
  DEFAULT_BINDINGS,
  type Hardware,
  hardwareOf,
  isBound,
  rebound,
  SLOTS,
  type Slot,
} from './bindings.ts';
export { BUMPERS, HEADINGS, indexOfKey, isConfirm, isPadCode, OFFER_KEYS, PAD, POTION_KEYS, SCROLLS } from './codes.ts';
export { type Device, likelyDevice, watchDevices } from './device.ts';
export { InputFunnel } from './funnel.ts';
export { isShortcut, isTyping, listenToKeyboard } from './keyboard.ts';
export { familyOf, type KeyLayout, keyLabel, type PadFamily, padLabel, watchKeyLayout } from './labels.ts';
export { connectedPads } from './padReading.ts';
export { Pads, type Press } from './pads.ts';
export { onAttentionLost, suppressGestures } from './page.ts';
export { moveStick, readStick, type Stick } from './stick.ts';
