import { Channel } from '../../app/channel.ts';
import type { Game } from '../../app/game.ts';
import type { Controls } from '../../app/settings/controls.ts';
import {
  BUMPERS,
  HEADINGS,
  isConfirm,
  isShortcut,
  isTyping,
  PAD,
  type Press,
  SCROLLS,
} from '../../platform/input/index.ts';
import { boxOf, pointOf } from '../../platform/screen.ts';
import { contains, type Rect } from '../../rules/geometry.ts';
import { DRAG_PX } from '../parts/curiosity.ts';
import { Guard, type GuardedPress, isQuick, isStray } from './guard.ts';
import { operate } from './operate.ts';
import { Pointers } from './pointers.ts';
import { watchPressedControls } from './pressedControls.ts';

/** In CSS pixels: how far apart the taps of one hammering thumb land. */
const THUMB_PX = 48;

/** A menu or table that takes the keys and the pad while it is the topmost. */
export interface Layer {
  root: HTMLElement;
  /** A pad's East and Start come as themselves, not as Esc. */
  raw: boolean;
  /** Its own keys and buttons, which come before the usual ones. Returns whether it used this one. */
  onKey(code: string): boolean;
}

/** Text fields and sliders keep the keys that they need. */
function belongsToField(event: KeyboardEvent): boolean {
  if (['Escape', 'Tab', 'ArrowUp', 'ArrowDown'].includes(event.code)) return false;
  return isTyping(event) || (event.target instanceof HTMLInputElement && event.code.startsWith('Arrow'));
}

function isNavigation(code: string): boolean {
  return code === 'Tab' || [HEADINGS, SCROLLS, BUMPERS].some((table) => code in table);
}

/** Not the bell's, which is pressed once and on purpose. */
function touchButtonBoxes(): Rect[] {
  return [...document.querySelectorAll('.touch-button:not(.bell)')].map(boxOf);
}

/** The stack of open menus. Presses go to the top one, unless the guard ignores them; those beneath are inert. */
export class FocusManager {
  /** The code of each fresh press that no menu wanted. */
  readonly spare = new Channel<string>();
  private readonly layers: Layer[] = [];
  /** The latest press, and the menu that it began in. */
  private pressed: { code: string; layer: Layer } | null = null;
  private readonly guard = new Guard();
  private readonly pointers = new Pointers((down) => this.ignoresPointer(down));
  /** Where a tap may have been meant for the hero: where the touch buttons were, or anywhere if the menu was not asked for. */
  private strayTaps: Rect[] | 'anywhere' = [];
  private guardTimer: number | undefined;

  constructor(
    private readonly game: Game,
    private readonly controls: Controls,
  ) {
    window.addEventListener('keydown', (event) => this.onKeyDown(event));
    window.addEventListener('keyup', (event) => {
      // A browser presses the focused button when Space comes up, even if it went down as a jump.
      if (event.code === 'Space' && !isTyping(event)) event.preventDefault();
    });
    watchPressedControls(() => this.noteChange());
    window.addEventListener('resize', () => this.top && this.pointers.cancel(this.top.root));
    controls.padPresses.listen((press) => this.route(press, performance.now(), false));
    game.commands.listen((command) => isQuick(command) || this.noteChange());
    game.pauses.listen(() => {
      if (!this.top) this.strayTaps = touchButtonBoxes();
    });
  }

  /** Returns the way to close it, which gives the focus back. */
  open(layer: Layer): () => void {
    const { top, game } = this;
    const before = document.activeElement;
    this.pointers.cancel(top?.root);
    // The lowest menu is the screen's own, which comes by itself, unless the player has paused for it.
    if (!top && game.screen !== 'title') this.guard.noteScreen(performance.now(), { isSurprise: !game.paused });
    // Whoever rings the bell is reaching for the cards already, and only the thumb that was jumping is held off.
    if (!top && !game.paused) this.strayTaps = game.world.run?.duel?.kind === 'bell' ? touchButtonBoxes() : 'anywhere';
    this.layers.push(layer);
    this.restack();
    return () => {
      this.layers.splice(this.layers.indexOf(layer), 1);
      this.pointers.cancel();
      this.restack();
      if (before instanceof HTMLElement && this.top?.root.contains(before)) before.focus({ preventScroll: true });
    };
  }

  /** A repeat of the last press would now mean something else. Menus, commands and buttons tell of this by themselves. */
  noteChange(): void {
    this.guard.noteChange();
    this.markGuard();
  }

  private get top(): Layer | undefined {
    return this.layers.at(-1);
  }

  private restack(): void {
    for (const layer of this.layers) layer.root.inert = layer !== this.top;
    this.noteChange();
  }

  /** For scripts and tests, which can wait for the mark to go. */
  private markGuard(): void {
    const leftMs = this.top ? this.guard.dropsAt - performance.now() : 0;
    document.documentElement.toggleAttribute('data-press-guard', leftMs > 0);
    clearTimeout(this.guardTimer);
    if (leftMs > 0) this.guardTimer = window.setTimeout(() => this.markGuard(), Math.ceil(leftMs));
  }

  /** Play itself is never guarded, but the guard hears of its presses, since one may open a menu. */
  private ignores(press: GuardedPress): boolean {
    const isIgnored = this.guard.ignores(press) && this.top !== undefined;
    this.markGuard();
    return isIgnored;
  }

  private ignoresPointer(down: PointerEvent): boolean {
    const [point, isTouch] = [pointOf(down), down.pointerType === 'touch'];
    return this.ignores({
      at: down.timeStamp,
      source: { ...point, radius: isTouch ? THUMB_PX : DRAG_PX },
      isStray: isTouch && (this.strayTaps === 'anywhere' || this.strayTaps.some((box) => contains(box, point))),
    });
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { code, timeStamp: at, shiftKey } = event;
    if (isShortcut(event)) return;
    // A field's Enter sends its form, and may come twice like any other press.
    const isTaken = belongsToField(event)
      ? code === 'Enter' && this.ignores({ at, source: code })
      : this.route(event, at, shiftKey);
    if (isTaken) event.preventDefault();
  }

  /** Returns whether a menu took it. */
  private route({ code, repeat }: Press, at: number, shift: boolean): boolean {
    const { top } = this;
    if (top && (repeat ? this.repeat(top, code, at) : this.press(top, code, at, shift))) return true;
    if (repeat) return false;
    if (code === 'Escape' || code === PAD.start) this.game.setPaused(true);
    else this.spare.tell(code);
    return false;
  }

  private press(layer: Layer, pressed: string, at: number, shift: boolean): boolean {
    const code = layer.raw ? pressed : this.meaningOf(pressed);
    // Backing out of a menu that the player opened loses nothing. Backing out of a screen's own menu may.
    const backsOut = code === 'Escape' && (this.game.paused || this.layers.length > 1);
    const pauses = (pressed === 'Escape' || pressed === PAD.start) && !this.guard.isRepeat({ at, source: pressed });
    const isIgnored = this.ignores({
      at,
      source: pressed,
      isStray: isStray(this.controls.bindings, pressed),
      isNavigation: backsOut || isNavigation(code),
    });
    this.pressed = isIgnored ? null : { code: pressed, layer };
    // A press that was meant to pause the fight still does.
    if (isIgnored) return !pauses;
    return layer.onKey(code) || operate(layer.root, code, shift);
  }

  /** Only moving and scrolling go on while held, and not if they have been held since before the menu opened. */
  private repeat(layer: Layer, code: string, at: number): boolean {
    const moves = code in HEADINGS || code in SCROLLS;
    if (moves && this.pressed?.code === code && this.pressed.layer === layer) this.press(layer, code, at, false);
    return moves || isConfirm(code) || code === 'Tab';
  }

  private meaningOf(code: string): string {
    if (code === PAD.east || (code === PAD.start && this.game.paused)) return 'Escape';
    return code === PAD.start && this.game.screen === 'title' && this.layers.length === 1 ? PAD.south : code;
  }
}
