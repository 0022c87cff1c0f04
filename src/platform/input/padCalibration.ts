import { type PadState, TILT } from './padReading.ts';

/** A pedal passes through the middle sooner than this; a stick that is let go stays there. */
const SETTLE_MS = 300;

/**
 * Browsers list pedals, wheels and throttles as pads, and their axes may rest at one end. So an axis counts only once it
 * has been seen at rest in the middle. On a device that the browser does not know, which may also report an axis as 0
 * until it is first moved, nothing counts until a button goes down or up.
 */
export class PadCalibration {
  /** By axis: from when it counts, if it stays in the middle until then. */
  private readonly countsFrom: number[];
  /** By button: it has been down from the first, as a gear lever's is. */
  private readonly isStuck: boolean[];
  private isInUse: boolean;
  readonly isKnown: boolean;

  constructor({ axes, buttons, mapping }: PadState) {
    this.isKnown = mapping === 'standard';
    this.isInUse = this.isKnown;
    this.countsFrom = axes.map((tilt) => (Math.abs(tilt) <= TILT.deadZone ? 0 : Number.POSITIVE_INFINITY));
    this.isStuck = buttons.map(({ pressed }) => pressed && !this.isKnown);
  }

  /** The pad, with all that does not count at rest. */
  apply(pad: PadState, now: number): PadState {
    const buttons = pad.buttons.map(({ pressed }, button) => {
      this.isInUse ||= pressed !== (this.isStuck[button] ?? false);
      this.isStuck[button] &&= pressed;
      return { pressed: pressed && !this.isStuck[button] };
    });
    const axes = pad.axes.map((tilt, axis) => {
      const from = this.countsFrom[axis] ?? 0;
      if (now >= from) return this.isInUse ? tilt : 0;
      const isCentred = Math.abs(tilt) <= TILT.deadZone;
      this.countsFrom[axis] = isCentred ? Math.min(from, now + SETTLE_MS) : Number.POSITIVE_INFINITY;
      return 0;
    });
    return { index: pad.index, id: pad.id, mapping: pad.mapping, buttons, axes };
  }
}
