import { centreOf } from '../../../rules/geometry.ts';
import { boxAt } from '../../../rules/zones.ts';
import { pose } from '../../actors/pose.ts';
import { mix } from '../../paint/easing.ts';
import { paintLine } from '../dangerShapes.ts';
import { courseOf, type ViewOf } from '../view.ts';

export const diveView: ViewOf<'dive'> = {
  windupPose: (_, share) => pose({ tilt: -34, lift: 8 * share, turns: { head: 48, tail: -25 } }),
  strikePose: () => pose({ tilt: 32, stretch: -0.12 }),

  paintMarks(picture, threat) {
    const { zones, due, tint } = threat;
    const { shown, from } = courseOf(picture, threat);
    for (const end of zones.map((zone) => centreOf(boxAt(zone, zone.until)))) {
      paintLine(shown, from, end, tint);
      shown.pen.draw({ name: 'fx/ring', ...end, scale: mix(0.9, 0.5, due), tint });
    }
  },
};
