import {
  type Bindings,
  type Control,
  type Device,
  familyOf,
  isBound,
  isPadCode,
  type KeyLayout,
  keyLabel,
  type PadFamily,
  type Press,
  padLabel,
} from '../../platform/input/index.ts';
import { Channel } from '../channel.ts';
import type { Settings } from './settings.ts';

/** What the player holds, what each key and button does, and what to call it in a prompt. */
export class Controls {
  /** Whenever a prompt may have to say something else. */
  readonly changes = new Channel();
  /** A pad's presses, for the menus. */
  readonly padPresses = new Channel<Press>();
  private layout: KeyLayout = new Map();
  private family: PadFamily = 'xbox';

  constructor(
    private readonly settings: Settings,
    private lastUsed: Device,
  ) {
    let { bindings } = settings.values;
    settings.changes.listen((values) => {
      if (values.bindings !== bindings) this.changes.tell();
      bindings = values.bindings;
    });
  }

  /** The one last used. */
  get device(): Device {
    return this.lastUsed;
  }

  get bindings(): Bindings {
    return this.settings.values.bindings;
  }

  get readsPads(): boolean {
    return this.settings.values.pads;
  }

  use(device: Device, family = this.family): void {
    if (device === this.lastUsed && family === this.family) return;
    this.lastUsed = device;
    this.family = family;
    this.changes.tell();
  }

  pressPad(press: Press, padId: string): void {
    if (!press.repeat) this.use('pad', familyOf(padId));
    this.padPresses.tell(press);
  }

  setLayout(layout: KeyLayout): void {
    this.layout = layout;
    this.changes.tell();
  }

  is(control: Control, code: string): boolean {
    return isBound(this.bindings, control, code);
  }

  label(code: string): string {
    return isPadCode(code) ? padLabel(code, this.family) : keyLabel(code, this.layout);
  }

  /** What to press for it on the device last used; null on a touch screen, and `?` if it has been left with nothing. */
  prompt(control: Control): string | null {
    if (this.lastUsed === 'touch') return null;
    const [code] = this.bindings[this.lastUsed][control];
    return code ? this.label(code) : '?';
  }
}
