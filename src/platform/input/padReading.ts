import { clamp } from '../../rules/geometry.ts';
import { attempt } from '../attempt.ts';

/** Shares of a stick's throw. A worn stick rests off centre, and a push holds until well short of where it began. */
export const TILT = { deadZone: 0.25, full: 0.65, push: 0.6, letGo: 0.4, dropSteepness: 1.5 };

export type PadState = Pick<Gamepad, 'index' | 'id' | 'axes' | 'mapping'> & {
  buttons: readonly { pressed: boolean }[];
};

export interface Reading {
  /** The buttons that are down, and the way that each stick is pushed. */
  codes: ReadonlySet<string>;
  /** From −1 to 1. */
  run: number;
  drop: boolean;
}

export const AT_REST: Reading = { codes: new Set(), run: 0, drop: false };

export function connectedPads(): PadState[] {
  // A page in a frame, or not served securely, may have no pads at all.
  return attempt(() => navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true), []);
}

/** One way at most, and the way that it was pushed before for as long as that lasts, so a diagonal does not flutter. */
function pushOf(stick: string, x: number, y: number, before: Reading): string[] {
  const ways = Object.entries({ Left: -x, Right: x, Up: -y, Down: y }).map(([way, tilt]) => ({
    code: stick + way,
    tilt,
  }));
  const kept = ways.find(({ code, tilt }) => before.codes.has(code) && tilt > TILT.letGo);
  const pushed = kept ?? ways.find(({ tilt }) => tilt > TILT.push && tilt >= Math.max(Math.abs(x), Math.abs(y)));
  return pushed ? [pushed.code] : [];
}

/** Only a steep push drops, so a thumb that sags while running does not. */
export function readPad({ buttons, axes, mapping }: PadState, before: Reading): Reading {
  const [x = 0, y = 0, , lookY = 0] = axes;
  const pressed = buttons.flatMap((button, index) => (button.pressed ? [`Pad${index}`] : []));
  // On an unknown pad the fourth axis may be a trigger, which rests at one end.
  const look = mapping === 'standard' ? pushOf('PadLook', 0, lookY, before) : [];
  const drop = y > TILT.push && y > Math.abs(x) * TILT.dropSteepness;
  const tilt = clamp((Math.abs(x) - TILT.deadZone) / (TILT.full - TILT.deadZone), 0, 1);
  // Quarter steps keep a trembling thumb from sending a command on every frame.
  const run = drop || tilt === 0 ? 0 : (Math.sign(x) * Math.ceil(tilt * 4)) / 4;
  return { codes: new Set([...pressed, ...pushOf('PadStick', x, y, before), ...look]), run, drop };
}
