import type { Bindings } from './bindings.ts';
import type { InputFunnel } from './funnel.ts';
import { PadCalibration } from './padCalibration.ts';
import { AT_REST, type PadState, type Reading, readPad } from './padReading.ts';
import { actionsOf, directionOf } from './steer.ts';

const REPEAT = { afterMs: 380, everyMs: 110 };

export interface Press {
  code: string;
  /** It is still down from before. */
  repeat: boolean;
}

export interface PadListener {
  bindings(): Bindings;
  /** Each press, after the hero has had it: the button that closes a menu is not also a jump. */
  onPress(press: Press, padId: string): void;
  /** The pad that was pressed last has gone. */
  onLost(): void;
}

/** Browsers send no events for a pad's buttons, so each frame is compared with the last. Every pad steers the one hero. */
export class Pads {
  private readonly readings = new Map<number, Reading>();
  private readonly calibrations = new Map<number, PadCalibration>();
  private latest: { index: number; code: string; repeatAt: number } | null = null;

  constructor(
    private readonly input: InputFunnel,
    private readonly listener: PadListener,
  ) {}

  poll(pads: readonly PadState[], now: number): void {
    for (const index of this.readings.keys()) {
      if (!pads.some((pad) => pad.index === index)) this.forget(index);
    }
    for (const pad of pads) {
      const before = this.readings.get(pad.index) ?? AT_REST;
      const calibration = this.calibrations.get(pad.index) ?? new PadCalibration(pad);
      this.calibrations.set(pad.index, calibration);
      const reading = readPad(calibration.apply(pad, now), before);
      this.readings.set(pad.index, reading);
      this.steer(pad.index, before, reading);
      for (const code of reading.codes) this.tell(pad, code, before.codes.has(code), now);
    }
  }

  /** The player has turned to keys or touch, so wherever an unknown device's axes now lie is their rest. */
  recalibrate(): void {
    for (const [index, { isKnown }] of this.calibrations) if (!isKnown) this.calibrations.delete(index);
  }

  private forget(index: number): void {
    this.steer(index, this.readings.get(index) ?? AT_REST, AT_REST);
    this.readings.delete(index);
    this.calibrations.delete(index);
    if (this.latest?.index !== index) return;
    this.latest = null;
    this.listener.onLost();
  }

  private steer(index: number, before: Reading, { codes, run, drop }: Reading): void {
    const { input } = this;
    const bindings = this.listener.bindings();
    const sourceOf = (part: string): string => `pad ${index} ${part}`;
    for (const code of before.codes) if (!codes.has(code)) input.release(sourceOf(code));
    input.steer(sourceOf('stick'), run);
    if (drop && !before.drop) input.press(sourceOf('stick'), 'drop');
    if (!drop) input.lift(sourceOf('stick'));
    for (const code of codes) {
      input.steer(sourceOf(code), directionOf(bindings, code));
      if (!before.codes.has(code)) for (const action of actionsOf(bindings, code)) input.press(sourceOf(code), action);
    }
  }

  /** As on a keyboard, only the latest press repeats. */
  private tell({ index, id }: PadState, code: string, repeat: boolean, now: number): void {
    const { latest } = this;
    if (repeat && !(latest?.index === index && latest.code === code && now >= latest.repeatAt)) return;
    this.latest = { index, code, repeatAt: now + (repeat ? REPEAT.everyMs : REPEAT.afterMs) };
    this.listener.onPress({ code, repeat }, id);
  }
}
