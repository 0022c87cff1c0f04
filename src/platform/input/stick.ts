import { clamp, distance, type Point } from '../../rules/geometry.ts';

/** In CSS pixels at the usual size, because a thumb is the same size on every screen. */
const STICK = { radius: 44, deadZone: 7, fullTilt: 20, dropDepth: 30, dropSteepness: 1.5 };

/** A floating stick: it appears under the thumb, and is dragged along so that turning round is always a short move. */
export interface Stick {
  base: Point;
  thumb: Point;
}

export function moveStick({ base }: Stick, thumb: Point): Stick {
  const slack = Math.min(1, STICK.radius / distance(base, thumb));
  return { thumb, base: { x: thumb.x + (base.x - thumb.x) * slack, y: thumb.y + (base.y - thumb.y) * slack } };
}

/** Only a deep, steep pull drops, so a thumb that sags while running does not. */
export function readStick({ base, thumb }: Stick): { direction: number; drop: boolean } {
  const across = Math.abs(thumb.x - base.x);
  const down = thumb.y - base.y;
  const drop = down >= STICK.dropDepth && down >= across * STICK.dropSteepness;
  const tilt = clamp((across - STICK.deadZone) / (STICK.fullTilt - STICK.deadZone), 0, 1);
  // Quarter steps keep a trembling thumb from sending a command on every frame.
  const speed = drop ? 0 : Math.ceil(tilt * 4) / 4;
  return { direction: speed === 0 ? 0 : Math.sign(thumb.x - base.x) * speed, drop };
}
