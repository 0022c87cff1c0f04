import { centreOf, distance, toward } from '../../../rules/geometry.ts';
import { boxAt } from '../../../rules/zones.ts';
import { pose } from '../../actors/pose.ts';
import { colourOf, paintLine } from '../dangerShapes.ts';
import { paintShotGlow, shotLookOf, TUMBLE_MS, throb } from '../shots.ts';
import { courseOf, type ViewOf } from '../view.ts';

const PAST_AIM_PX = 110;

export const boltView: ViewOf<'bolt'> = {
  windupPose: (raised) =>
    pose({ tilt: -17, forward: -5, turns: { arm: raised * 0.3, arm_back: 95, head: 10, leg_front: -34 } }),

  /** A line for each shot that has yet to leave, to a little past the hero. */
  paintMarks(picture, threat) {
    const { shown, from } = courseOf(picture, threat);
    for (const zone of threat.zones.filter((zone) => zone.from >= 0)) {
      const end = centreOf(boxAt(zone, zone.until));
      const { x, y } = toward(
        from,
        end,
        Math.min(distance(from, end), distance(from, threat.attack.aim) + PAST_AIM_PX),
      );
      paintLine(shown, from, { x: from.x + x, y: from.y + y }, threat.tint);
    }
  },

  hazards: {
    bolt: {
      paint(picture, hazard, at) {
        const { pen, now } = picture;
        const { name, scale, tumbles } = shotLookOf(picture, hazard);
        const { vx, vy } = hazard.motion;
        const [turn, side] = [Math.atan2(vy, vx), Math.sign(vx) || 1];
        paintShotGlow(picture, hazard, at);
        pen.draw({ name: 'fx/streak', ...at, turn, scale: 2.2, tint: colourOf(hazard.blow), alpha: 0.7 });
        if (tumbles) pen.draw({ name, ...at, scale, scaleX: side, turn: (2 * side * now) / TUMBLE_MS });
        else pen.draw({ name, ...at, scale, turn, scaleY: throb(now) });
      },
    },
  },
};
