import { HEADINGS, PAD } from '../platform/input/codes.ts';
import { AT_REST, connectedPads, type Reading, readPad } from '../platform/input/padReading.ts';

/** The game's loop has ended, and with it the reading of pads. Any direction steps through the buttons, and A presses one. */
export function workByPad(buttons: readonly HTMLElement[]): void {
  const readings = new Map<number, Reading>();

  function press(code: string): void {
    const place = buttons.findIndex((button) => button.matches(':focus'));
    const heading = HEADINGS[code];
    if (code === PAD.south) buttons[place]?.click();
    else if (heading) buttons.at(place < 0 ? 0 : (place + heading.x + heading.y) % buttons.length)?.focus();
  }

  function poll(): void {
    for (const pad of connectedPads()) {
      const before = readings.get(pad.index);
      const reading = readPad(pad, before ?? AT_REST);
      readings.set(pad.index, reading);
      // What is down at first was meant for the hero.
      for (const code of reading.codes) if (before && !before.codes.has(code)) press(code);
    }
    requestAnimationFrame(poll);
  }
  poll();
}
