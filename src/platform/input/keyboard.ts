import type { Bindings } from './bindings.ts';
import type { InputFunnel } from './funnel.ts';
import { actionsOf, directionOf } from './steer.ts';

const TEXT_FIELDS = 'textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])';

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches(TEXT_FIELDS);
}

/** A key that is meant for the browser or the system. */
export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** By physical key, so that the same fingers work on any layout and with an input method switched on. */
export function listenToKeyboard(input: InputFunnel, bindings: () => Bindings): void {
  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    const [direction, actions] = [directionOf(bindings(), code), actionsOf(bindings(), code)];
    if ((direction === 0 && actions.length === 0) || isTyping(event) || isShortcut(event)) return;
    if (input.refresh()) event.preventDefault();
    input.steer(code, direction);
    if (!repeat) for (const action of actions) input.press(code, action);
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
