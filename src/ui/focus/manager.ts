import { Channel } from '../../app/channel.ts';
import type { Game } from '../../app/game.ts';
import type { Controls } from '../../app/settings/controls.ts';
import { HEADINGS, isConfirm, isShortcut, isTyping, PAD, type Press, SCROLLS } from '../../platform/input/index.ts';
import { type Guard, isStray } from './guard.ts';
import { operate } from './operate.ts';

/** A menu or table that takes the keys and the pad while it is the topmost. */
export interface Layer {
  root: HTMLElement;
  guard: Guard | null;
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

/** The stack of open menus. Keys and a pad's presses go to the top one; those beneath are inert. */
export class FocusManager {
  /** The code of each fresh press that no menu wanted. */
  readonly spare = new Channel<string>();
  private readonly layers: Layer[] = [];
  /** The latest press, and the menu that it began in. */
  private pressed: { code: string; layer: Layer } | null = null;
  private touched: { layer: Layer | undefined; isIgnored: boolean } | null = null;

  constructor(
    private readonly game: Game,
    private readonly controls: Controls,
  ) {
    window.addEventListener('keydown', (event) => this.onKeyDown(event));
    window.addEventListener('keyup', (event) => {
      // A browser presses the focused button when Space comes up, even if it went down as a jump.
      if (event.code === 'Space' && !isTyping(event)) event.preventDefault();
    });
    window.addEventListener('pointerdown', (event) => this.onPointerDown(event), { capture: true });
    window.addEventListener('click', (event) => this.onClick(event), { capture: true });
    controls.padPresses.listen((press) => this.route(press, false));
  }

  /** Returns the way to close it, which gives the focus back. */
  open(layer: Layer): () => void {
    const before = document.activeElement;
    this.layers.push(layer);
    this.markInert();
    return () => {
      this.layers.splice(this.layers.indexOf(layer), 1);
      this.markInert();
      if (before instanceof HTMLElement && this.top?.root.contains(before)) before.focus({ preventScroll: true });
    };
  }

  private get top(): Layer | undefined {
    return this.layers.at(-1);
  }

  private markInert(): void {
    for (const layer of this.layers) layer.root.inert = layer !== this.top;
  }

  private isGuarded(): boolean {
    return this.top?.guard?.blocks(performance.now()) ?? false;
  }

  private onPointerDown(event: PointerEvent): void {
    this.touched = event.pointerType === 'touch' ? { layer: this.top, isIgnored: this.isGuarded() } : null;
    if (this.touched?.isIgnored) event.stopPropagation();
  }

  /** A tap lands on what is there when the finger lifts, which may be a menu that opened while it was on Jump. */
  private onClick(event: MouseEvent): void {
    const { touched, top } = this;
    if (!touched || event.detail === 0) return;
    if (touched.isIgnored || (top?.guard && top !== touched.layer)) event.stopPropagation();
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (isShortcut(event) || belongsToField(event)) return;
    if (this.route(event, event.shiftKey)) event.preventDefault();
  }

  /** Returns whether a menu took it. */
  private route({ code, repeat }: Press, shift: boolean): boolean {
    const { top } = this;
    if (top && (repeat ? this.repeat(top, code) : this.press(top, code, shift))) return true;
    if (repeat) return false;
    if (code === 'Escape' || code === PAD.start) this.game.setPaused(true);
    else this.spare.tell(code);
    return false;
  }

  private press(layer: Layer, pressed: string, shift: boolean): boolean {
    this.pressed = null;
    if (isStray(this.controls.bindings, pressed) && this.isGuarded()) return true;
    this.pressed = { code: pressed, layer };
    const code = layer.raw ? pressed : this.meaningOf(pressed);
    return layer.onKey(code) || operate(layer.root, code, shift);
  }

  /** Only moving and scrolling go on while held, and not if they have been held since before the menu opened. */
  private repeat(layer: Layer, code: string): boolean {
    const moves = code in HEADINGS || code in SCROLLS;
    if (moves && this.pressed?.code === code && this.pressed.layer === layer) this.press(layer, code, false);
    return moves || isConfirm(code) || code === 'Tab';
  }

  private meaningOf(code: string): string {
    if (code === PAD.east || (code === PAD.start && this.game.paused)) return 'Escape';
    return code === PAD.start && this.game.screen === 'title' && this.layers.length === 1 ? PAD.south : code;
  }
}
