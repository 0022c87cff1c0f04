import { pose, sumOf } from '../../actors/pose.ts';
import { dust } from '../../effects/sprays.ts';
import { paintShotGlow, throb } from '../shots.ts';
import type { ViewOf } from '../view.ts';

export const waveView: ViewOf<'wave'> = {
  windupPose: (raised, share) =>
    pose({ tilt: -8, stretch: 0.26 * share, turns: { arm: raised, arm_back: 110, head: -10 } }),
  strikePose: (usual) => sumOf(usual, pose({ stretch: -0.22 })),
  shape: 'lane',
  // Once a wave is under way its path is only a reminder, and the wave itself must stand out.
  opacityInStrike: 0.35,
  pipHeight: 1.25,
  particles: (_, feet) => dust(feet, 60),

  hazards: {
    wave: {
      paint(picture, hazard, at) {
        const { look, size, motion } = hazard;
        paintShotGlow(picture, hazard, at);
        const feet = { x: at.x, y: at.y + size.h / 2 };
        picture.pen.draw({ name: `fx/${look}`, ...feet, scaleX: Math.sign(motion.vx), scaleY: throb(picture.now) });
      },
    },
  },
};
