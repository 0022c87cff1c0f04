import type { Hazard, Place } from '../../entities/index.ts';
import { boxAround } from '../../rules/geometry.ts';
import { TICK_MS } from '../../rules/units.ts';
import { noise, progress, wave, wrap } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill, glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import { colourOf, paintZoneMarks } from './telegraphs.ts';

const FADE_MS = 200;
/** The part of the cloud's drawing that looks solid. */
const CLOUD_ART = { w: 68, h: 44 };
/** Thin and seething, so that it is not taken for a bush. */
const CLOUD = { opacity: 0.75, spores: 6, riseMs: 1100 };

function paintHazard(picture: Picture, hazard: Hazard): void {
  const { pen, game, now } = picture;
  const { motion, size, ticksLeft } = hazard;
  const at = game.drawnAt(hazard);
  const tint = colourOf(hazard.blow);
  const alpha = progress(ticksLeft * TICK_MS, FADE_MS);
  switch (motion.kind) {
    case 'bolt': {
      const turn = Math.atan2(motion.vy, motion.vx);
      pen.draw(glow(at, { w: 64, h: 64 }, tint, 0.5 * alpha));
      pen.draw({ name: 'fx/spirit_bolt', ...at, turn, scaleY: 1 + 0.12 * wave(now, 220), alpha });
      break;
    }
    case 'spore':
      paintZoneMarks(picture, motion.zone, tint);
      pen.draw({ name: 'fx/spore', ...at, turn: now / 130 });
      break;
    case 'cloud': {
      const billow = 0.05 * wave(now + hazard.id * 170, 800);
      const [scaleX, scaleY] = [size.w / CLOUD_ART.w + billow, size.h / CLOUD_ART.h - billow];
      pen.draw({ name: 'fx/spore_cloud', ...at, scaleX, scaleY, alpha: alpha * CLOUD.opacity });
      for (const spore of span(0, CLOUD.spores)) {
        const risen = wrap(now / CLOUD.riseMs + noise(spore), 1);
        const x = at.x + ((spore + 0.5) / CLOUD.spores - 0.5) * size.w;
        const y = at.y + size.h * (0.5 - 1.2 * risen);
        pen.draw({ name: 'fx/spore', x, y, scale: 0.4, turn: risen * 3, alpha: alpha * Math.sin(risen * Math.PI) });
      }
      pen.draw(fill(boxAround({ x: at.x, y: at.y + size.h / 2 }, { w: size.w, h: 4 }), tint, alpha));
      break;
    }
  }
}

export function paintHazards(picture: Picture, { hazards }: Place): void {
  for (const hazard of hazards) paintHazard(picture, hazard);
}
