import type { Locator } from '@playwright/test';
import { Fingers } from './fingers.ts';
import { Pad } from './pad.ts';
import { middleOf, type Player } from './player.ts';
import { steerFocus } from './steerFocus.ts';

/** All that a player must be able to do, as one device does it. */
export interface Hands {
  /** By the sign of `way`. */
  run(way: number): Promise<void>;
  jump(): Promise<void>;
  interact(): Promise<void>;
  ring(): Promise<void>;
  /** `button` is the one on the screen, for a device that has no key for it. */
  open(menu: 'pause' | 'map', button: Locator): Promise<void>;
  endTurn(button: Locator): Promise<void>;
  /** Empties the slot that is waiting for a key. */
  clearKey(button: Locator): Promise<void>;
  choose(control: Locator): Promise<void>;
  lower(slider: Locator): Promise<void>;
  /** Anything that will do for a name. */
  write(field: Locator): Promise<void>;
  play(card: Locator): Promise<void>;
}

const ARROWS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };
const [LEFT_THUMB, RIGHT_THUMB] = [1, 2];
const PULL_PX = 50;
const HOLD_MS = 100;

async function isLifted(card: Locator): Promise<boolean> {
  return (await card.getAttribute('aria-pressed')) === 'true';
}

function keys(player: Player): Hands {
  const { keyboard } = player.page;
  const reach = (control: Locator) => steerFocus(control, (way) => keyboard.press(ARROWS[way]));
  return {
    run: (way) => player.run(way),
    async jump() {
      await keyboard.down('Space');
      await player.pass(HOLD_MS);
      await keyboard.up('Space');
    },
    interact: () => keyboard.press('KeyF'),
    ring: () => keyboard.press('KeyF'),
    open: (menu) => keyboard.press(menu === 'map' ? 'KeyM' : 'Escape'),
    endTurn: () => keyboard.press('KeyE'),
    clearKey: () => keyboard.press('Backspace'),
    choose: (control) => reach(control).then(() => keyboard.press('Enter')),
    lower: (slider) => reach(slider).then(() => keyboard.press('ArrowLeft')),
    write: (field) => reach(field).then(() => keyboard.type('Wasd')),
    async play(card) {
      while (!(await isLifted(card))) await keyboard.press('ArrowDown');
      await keyboard.press('Enter');
    },
  };
}

/** The keyboard only steers and spells. */
function mouse(player: Player): Hands {
  const click = (control: Locator) => control.click();
  return {
    ...keys(player),
    open: (_menu, button) => click(button),
    endTurn: click,
    clearKey: click,
    choose: click,
    lower: click,
    write: (field) => click(field).then(() => player.page.keyboard.type('Wasd')),
    play: (card) => click(card).then(() => click(card)),
  };
}

async function touch(player: Player): Promise<Hands> {
  const { page } = player;
  const fingers = await Fingers.on(page);
  const tap = (control: Locator) => control.tap();
  let held = 0;
  return {
    async run(way) {
      if (Math.sign(way) === held) return;
      if (held !== 0) await fingers.lift(LEFT_THUMB);
      held = Math.sign(way);
      if (held === 0) return;
      const { x, y } = await middleOf(page.getByTestId('stick'));
      await fingers.put(LEFT_THUMB, { x, y });
      await fingers.put(LEFT_THUMB, { x: x + held * PULL_PX, y });
    },
    async jump() {
      await fingers.put(RIGHT_THUMB, await middleOf(page.getByTestId('jump')));
      await player.pass(HOLD_MS);
      await fingers.lift(RIGHT_THUMB);
    },
    interact: () => tap(page.getByTestId('interact')),
    async ring() {
      await fingers.put(RIGHT_THUMB, await middleOf(page.getByTestId('bell')));
      await fingers.lift(RIGHT_THUMB);
    },
    open: (_menu, button) => tap(button),
    endTurn: tap,
    clearKey: tap,
    choose: tap,
    lower: tap,
    // As a phone's own keyboard sends it.
    write: (field) => tap(field).then(() => page.keyboard.insertText('하늘')),
    play: (card) => tap(card).then(() => tap(card)),
  };
}

function gamepad(player: Player): Hands {
  const pad = new Pad(player);
  let held = 0;
  return {
    async run(way) {
      if (Math.sign(way) === held) return;
      held = Math.sign(way);
      await pad.tilt(held);
    },
    async jump() {
      await pad.hold('south');
      await player.pass(HOLD_MS);
      await pad.letGo('south');
    },
    interact: () => pad.press('west'),
    ring: () => pad.press('west'),
    open: (menu) => pad.press(menu === 'map' ? 'select' : 'start'),
    endTurn: () => pad.press('rightTrigger'),
    clearKey: (button) => pad.choose(button),
    choose: (control) => pad.choose(control),
    lower: (slider) => pad.reach(slider).then(() => pad.press('left')),
    write: (field) => pad.choose(field).then(() => pad.press('south', 'start')),
    async play(card) {
      while (!(await isLifted(card))) await pad.press('right');
      await pad.press('south');
    },
  };
}

export const HANDS = { keys, mouse, touch, gamepad };
