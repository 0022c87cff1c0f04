export type PadFamily = 'xbox' | 'playstation' | 'nintendo';

/** What is printed on the buttons, in the standard layout's order. It is the same in every language. */
const DPAD = ['↑', '↓', '←', '→'];
const PAD_LEGENDS: Record<PadFamily, string[]> = {
  xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'LS', 'RS', ...DPAD],
  playstation: ['×', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3', ...DPAD],
  nintendo: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'LS', 'RS', ...DPAD],
};

/** Those of a US keyboard, where the code does not spell them. */
const KEY_LEGENDS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  ShiftLeft: 'L Shift',
  ShiftRight: 'R Shift',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** From a physical key to what it types. */
export type KeyLayout = Pick<ReadonlyMap<string, string>, 'get'>;

/** By its maker's USB number or its name, which browsers put in a pad's id. */
export function familyOf(padId: string): PadFamily {
  if (/054c|dualsense|dualshock|playstation/i.test(padId)) return 'playstation';
  return /057e|nintendo|joy-con|pro controller/i.test(padId) ? 'nintendo' : 'xbox';
}

export function padLabel(code: string, family: PadFamily): string {
  const button = Number(code.slice('Pad'.length));
  return PAD_LEGENDS[family][button] ?? `#${button}`;
}

/** A number key keeps its number even where it types something else, since cards are numbered by it. */
export function keyLabel(code: string, layout: KeyLayout): string {
  const typed = /^(Digit|Numpad)/.test(code) ? undefined : layout.get(code)?.trim();
  // The capital of ß is two letters.
  if (typed) return typed.toUpperCase().length === typed.length ? typed.toUpperCase() : typed;
  return KEY_LEGENDS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num ');
}

/** Tells the player's layout where the browser has one, and again on coming back, when it may have been switched. */
export function watchKeyLayout(onLayout: (layout: KeyLayout) => void): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<KeyLayout> } };
  // A page in a frame may be refused, and keeps the US legends.
  const ask = (): void => void keyboard?.getLayoutMap?.().then(onLayout, () => {});
  ask();
  window.addEventListener('focus', ask);
}
