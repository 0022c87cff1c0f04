import { isShortcut, isTyping } from './keyboard.ts';

/** A mouse counts with the keyboard. */
export type Device = 'keys' | 'touch' | 'pad';

/** What a player who has pressed nothing yet most likely holds. */
export function likelyDevice(): Device {
  return matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
}

/** Tells of each press of a key, a mouse button or a finger. */
export function watchDevices(onUse: (device: Device) => void): void {
  function onKeyDown(event: KeyboardEvent): void {
    // A phone's own keyboard and its volume buttons send keys too.
    if (event.code && !event.code.includes('Volume') && !isTyping(event) && !isShortcut(event)) onUse('keys');
  }
  function onPointerDown({ pointerType }: PointerEvent): void {
    onUse(pointerType === 'touch' ? 'touch' : likelyDevice());
  }
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('pointerdown', onPointerDown, { capture: true });
}
