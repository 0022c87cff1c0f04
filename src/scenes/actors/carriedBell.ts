import { GOLD } from '../paint/colours.ts';
import { radians, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { turnOf } from './pose.ts';
import { type Puppet, pointOn } from './puppet.ts';

/** From the body's pivot. */
const BELT = { at: { x: 3, y: -9 }, scale: 0.22, glowPx: 54 };
const ALOFT = { behindPx: 25, abovePx: 80, scale: 0.52, glowPx: 96, swingMs: 620, bobMs: 1300 };

/** It hangs at the belt and brightens as it fills. Full, it floats at the hero's shoulder and swings by itself. */
export function paintCarriedBell({ pen, game, now, comfort }: Picture, puppet: Puppet): void {
  const charge = game.world.run?.bell.charge;
  if (charge === undefined) return;
  const { feet, facing, pose } = puppet;
  if (charge < 1 || game.viewport.roomDuelShare > 0.5) {
    const at = pointOn(puppet, 'body', BELT.at);
    const turn = facing * radians(pose.tilt + 1.6 * turnOf(pose, 'lantern'));
    pen.draw(glow({ x: at.x, y: at.y + 6 }, { w: BELT.glowPx, h: BELT.glowPx }, GOLD, 0.7 * charge));
    pen.draw({ name: 'fx/bell', x: at.x, y: at.y, scale: BELT.scale, turn });
    return;
  }
  const stir = comfort.reducedMotion ? 0 : 1;
  const at = { x: feet.x - facing * ALOFT.behindPx, y: feet.y - ALOFT.abovePx + 2.5 * stir * wave(now, ALOFT.bobMs) };
  pen.draw(glow({ x: at.x, y: at.y + 12 }, { w: ALOFT.glowPx, h: ALOFT.glowPx }, GOLD, 0.85));
  pen.draw({ name: 'fx/bell', x: at.x, y: at.y, scale: ALOFT.scale, turn: 0.32 * stir * wave(now, ALOFT.swingMs) });
}
