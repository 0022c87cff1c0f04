import type { Action, InputFunnel } from './funnel.ts';

/** By physical key, so that the same fingers work on any layout and with an input method switched on. */
const BINDINGS: Record<string, Action | number> = {
  KeyA: -1,
  ArrowLeft: -1,
  KeyD: 1,
  ArrowRight: 1,
  KeyS: 'drop',
  ArrowDown: 'drop',
  Space: 'jump',
  KeyW: 'jump',
  ArrowUp: 'jump',
  KeyF: 'interact',
};

const TEXT_FIELDS = 'textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])';

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches(TEXT_FIELDS);
}

/** A key that is meant for the browser or the system. */
export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

export function listenToKeyboard(input: InputFunnel): void {
  function onKeyDown(event: KeyboardEvent): void {
    const binding = BINDINGS[event.code];
    if (binding === undefined || isTyping(event) || isShortcut(event)) return;
    if (input.refresh()) event.preventDefault();
    if (typeof binding === 'number') input.steer(event.code, binding);
    else if (!event.repeat) input.press(event.code, binding);
  }

  function onKeyUp(event: KeyboardEvent): void {
    // macOS sends no keyup for keys that came up while Command was down.
    if (event.key === 'Meta') input.releaseAll();
    else input.release(event.code);
  }

  // Capturing comes before the menus, so the key that closes a menu is not also a jump.
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('keyup', onKeyUp, { capture: true });
}
