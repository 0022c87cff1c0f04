import type { Hazard } from '../../../entities/index.ts';
import { boxAround, type Point } from '../../../rules/geometry.ts';
import { pose } from '../../actors/pose.ts';
import { DANGER, LANTERN_LIGHT } from '../../paint/colours.ts';
import { noise, wave, wrap } from '../../paint/easing.ts';
import type { Picture } from '../../paint/picture.ts';
import { glow } from '../../paint/shapes.ts';
import { span } from '../../scenery/grid.ts';
import { colourOf, paintSill } from '../dangerShapes.ts';
import { paintShotGlow, shotLookOf, TUMBLE_MS } from '../shots.ts';
import { paintArc, type ViewOf } from '../view.ts';

/** The part of the cloud's drawing that looks solid. */
const CLOUD_ART = { w: 68, h: 44 };
/** Thin and seething, so that it is not taken for a bush. */
const CLOUD = { opacity: 0.75, spores: 6, riseMs: 1100 };
const PUDDLE_GLOBS = 3;
const RUBBLE = { stones: 4, flameScale: 1.5, flickerMs: 320 };

function paintSporeCloud({ pen, now }: Picture, { id, size }: Hazard, at: Point): void {
  const billow = 0.05 * wave(now + id * 170, 800);
  const [scaleX, scaleY] = [size.w / CLOUD_ART.w + billow, size.h / CLOUD_ART.h - billow];
  pen.draw({ name: 'fx/spore_cloud', ...at, scaleX, scaleY, alpha: CLOUD.opacity });
  for (const spore of span(0, CLOUD.spores)) {
    const risen = wrap(now / CLOUD.riseMs + noise(spore), 1);
    const x = at.x + ((spore + 0.5) / CLOUD.spores - 0.5) * size.w;
    const y = at.y + size.h * (0.5 - 1.2 * risen);
    pen.draw({ name: 'fx/spore', x, y, scale: 0.4, turn: risen * 3, alpha: Math.sin(risen * Math.PI) });
  }
}

/** What has no picture of its own lies in pieces where it fell. */
function paintRemains({ pen, now }: Picture, { look, size }: Hazard, at: Point): void {
  for (const piece of span(0, PUDDLE_GLOBS)) {
    const x = at.x + ((piece + 0.5) / PUDDLE_GLOBS - 0.5) * size.w;
    const scaleY = 1.1 + 0.25 * wave(now + piece * 130, 380);
    pen.draw({ name: `fx/${look}`, x, y: at.y + size.h / 2 - 11 * scaleY, scaleX: 1.2, scaleY });
  }
}

/** Stones lie still, so it is their fire that shows them to be dangerous. */
function paintBurningRubble({ pen, now }: Picture, { id, size }: Hazard, at: Point): void {
  const floorY = at.y + size.h / 2;
  pen.draw(glow(at, { w: size.w * 1.6, h: size.h * 1.8 }, DANGER, 0.55));
  for (const piece of span(0, RUBBLE.stones)) {
    const x = at.x + ((piece + 0.5) / RUBBLE.stones - 0.5) * size.w;
    const lick = wave(now + (id + piece) * 170, RUBBLE.flickerMs);
    const flame = { name: 'fx/flame', x: x + 2 * lick, y: floorY - size.h * 0.62, scaleY: 1 + 0.18 * lick };
    pen.draw({ ...flame, scale: RUBBLE.flameScale, tint: DANGER });
    pen.draw({ ...flame, scale: RUBBLE.flameScale * 0.6, tint: LANTERN_LIGHT });
    pen.draw({
      name: 'fx/boulder',
      x,
      y: floorY - 9,
      scale: 0.7 + 0.2 * noise(id + piece),
      turn: 6 * noise(id - piece),
    });
  }
}

const LEFT_BY: Record<string, typeof paintRemains> = { spore: paintSporeCloud, boulder: paintBurningRubble };

export const lobView: ViewOf<'lob'> = {
  windupPose: (raised, share) =>
    pose({
      tilt: -21,
      lift: 2,
      stretch: 0.12 * share,
      turns: { arm: raised * 0.6, arm_back: 70, leg_front: -48, tail: 30 },
    }),
  shape: 'spot',
  // Once thrown, each of a volley shows its own zone.
  opacityInStrike: 0,
  paintMarks: paintArc,

  hazards: {
    spore: {
      due: ({ ticksLeft, motion }) => 1 - ticksLeft / motion.flightTicks,
      paint(picture, hazard, at) {
        const { name, scale } = shotLookOf(picture, hazard);
        paintShotGlow(picture, hazard, at);
        picture.pen.draw({ name, ...at, scale, turn: picture.now / TUMBLE_MS });
      },
    },
    cloud: {
      paint(picture, hazard, at) {
        (LEFT_BY[hazard.look] ?? paintRemains)(picture, hazard, at);
        paintSill(picture.pen, boxAround(at, hazard.size), colourOf(hazard.blow));
      },
    },
  },
};
