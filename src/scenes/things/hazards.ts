import type { Hazard, Place } from '../../entities/index.ts';
import { boxAround, type Point } from '../../rules/geometry.ts';
import { TICK_MS } from '../../rules/units.ts';
import { DANGER, INK, LANTERN_LIGHT } from '../paint/colours.ts';
import { noise, progress, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import { colourOf, paintSill } from './dangerShapes.ts';

const FADE_MS = 200;
/** The part of the cloud's drawing that looks solid. */
const CLOUD_ART = { w: 68, h: 44 };
/** Thin and seething, so that it is not taken for a bush. */
const CLOUD = { opacity: 0.75, spores: 6, riseMs: 1100 };
const HALO = { w: 64, h: 64 };
/** Dark behind a shot, so that it is seen against the hero's bright effects too. */
const BACKING = { w: 96, h: 96 };
const TUMBLE_MS = 110;
const PUDDLE_GLOBS = 3;
const RUBBLE = { stones: 4, flameScale: 1.5, flickerMs: 320 };

/** What is not listed is drawn at its own size, and points the way it flies. */
const LOOKS: Record<string, { scale: number; tumbles?: boolean }> = {
  spirit_bolt: { scale: 1.2 },
  spore: { scale: 1.15, tumbles: true },
  axe: { scale: 1.15, tumbles: true },
  boulder: { scale: 1.5, tumbles: true },
  slime_glob: { scale: 1.3, tumbles: true },
  cry: { scale: 0.75 },
};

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

function paintHazard(given: Picture, hazard: Hazard): void {
  const { game, now } = given;
  const { motion, size, look, ticksLeft } = hazard;
  // What is about to land is about to hurt, and must not fade.
  const pen = given.pen.faded(motion.kind === 'spore' ? 1 : progress(ticksLeft * TICK_MS, FADE_MS));
  const picture = { ...given, pen };
  const at = game.drawnAt(hazard);
  const tint = colourOf(hazard.blow);
  const name = `fx/${look}`;
  const { scale, tumbles = false } = LOOKS[look] ?? { scale: 1 };
  const floorY = at.y + size.h / 2;
  if (motion.kind === 'cloud') {
    (LEFT_BY[look] ?? paintRemains)(picture, hazard, at);
    paintSill(pen, boxAround(at, size), tint);
    return;
  }
  pen.drawAll([glow(at, BACKING, INK, 0.9), glow(at, HALO, tint, 0.7)]);
  if (motion.kind !== 'spore' && motion.kind !== 'wave')
    pen.draw({ name: 'fx/streak', ...at, turn: Math.atan2(motion.vy, motion.vx), scale: 2.2, tint, alpha: 0.7 });
  const throb = 1 + 0.12 * wave(now, 220);
  if (motion.kind === 'wave') pen.draw({ name, x: at.x, y: floorY, scaleX: Math.sign(motion.vx), scaleY: throb });
  else if (motion.kind === 'spore') pen.draw({ name, ...at, scale, turn: now / TUMBLE_MS });
  else if (tumbles) {
    const side = Math.sign(motion.vx) || 1;
    pen.draw({ name, ...at, scale, scaleX: side, turn: (2 * side * now) / TUMBLE_MS });
  } else pen.draw({ name, ...at, scale, turn: Math.atan2(motion.vy, motion.vx), scaleY: throb });
}

export function paintHazards(picture: Picture, { hazards }: Place): void {
  for (const hazard of hazards) paintHazard(picture, hazard);
}
