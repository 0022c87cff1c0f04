import type { Particle } from '../../effects/particles.ts';
import { ring } from '../../effects/sprays.ts';
import { GOLD, PAPER } from '../../paint/colours.ts';
import { mix, progress, wave } from '../../paint/easing.ts';
import type { Picture } from '../../paint/picture.ts';
import { shatter } from '../bursts.ts';
import { around } from '../lines.ts';
import { STORM } from '../palette.ts';
import type { Fired, FormsOf, Look, OnHero, ShownThing, ViewOf } from '../view.ts';

/** The height at which a wave is drawn. */
const ART_HEIGHT = 48;
const DRUMS = { outPx: 50, turns: [-2.75, -2, -1.14, -0.39] };

function drumbeat({ awakened, side }: Fired, onHero: OnHero): Particle[] {
  const turns = awakened ? DRUMS.turns : [-Math.PI / 2 - 0.6 * side];
  return turns.flatMap((turn): Particle[] => {
    const at = { ...onHero, ...around(onHero, DRUMS.outPx, turn) };
    return [
      { ...ring(at, awakened ? GOLD : STORM, 0.9), ...at },
      { name: 'fx/drum', ...at, facing: at.x < 0 ? -1 : 1, lifeMs: 520, scale: [1.4, 0.95] },
    ];
  });
}

/** One that follows a landing is taller, and has an echo. */
function paintWave({ pen }: Picture, { thing, at, ageMs }: ShownThing<FormsOf<'wave'>>, isGold = thing.awakened): void {
  const { form, radius, vx } = thing;
  const side = Math.sign(vx);
  const crest = {
    name: isGold ? 'fx/drum_wave_gold' : 'fx/drum_wave',
    ...at,
    scaleX: side * mix(0.3, isGold ? 1.5 : 1.1, progress(ageMs, 200)),
    scaleY: (radius / ART_HEIGHT) * (1 + 0.08 * wave(ageMs, 110)),
  };
  if (form.strong) {
    pen.draw({ ...crest, x: at.x - side * 10, scaleY: 1.45 * crest.scaleY, tint: PAPER, alpha: 0.55 });
  }
  pen.draw(crest);
}

const paintBlueWave: Look<FormsOf<'wave'>> = (picture, shown) => paintWave(picture, shown, false);

export const waveView: ViewOf<'wave'> = {
  cast: drumbeat,
  things: { wave: { air: paintWave } },
  burst: shatter('fx/thunder_cloud', STORM, 7, 0.6),
  variants: {
    skyRadius: {
      things: { wave: { air: paintBlueWave } },
      cast: (_, onHero) => [{ name: 'fx/sky_drum', ...onHero, y: onHero.y - 56, lifeMs: 560, scale: [1.4, 1] }],
    },
  },
};
