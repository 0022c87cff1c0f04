import type { Particle } from '../../effects/particles.ts';
import { ring } from '../../effects/sprays.ts';
import { overshoot, progress, wave } from '../../paint/easing.ts';
import type { Picture } from '../../paint/picture.ts';
import { eitherWay, flickerOf } from '../lightning.ts';
import { piecesOf } from '../lines.ts';
import { STORM } from '../palette.ts';
import type { Bolt, Look, ViewOf } from '../view.ts';

/** The length at which an arc is drawn. */
const ART_PX = 80;
const ARCS = { plain: ['fx/bolt_0', 'fx/bolt_1'], awakened: ['fx/bolt_gold_0', 'fx/bolt_gold_1'] } as const;

/** A thin crooked arc from one monster to the next; awakened, it is gold and branches. */
function paintArc(picture: Picture, bolt: Bolt): void {
  const [one, other] = bolt.awakened ? ARCS.awakened : ARCS.plain;
  for (const [index, { length, ...piece }] of piecesOf(bolt.from, bolt.to, ART_PX).entries()) {
    const name = flickerOf(picture, bolt, 2 * index) < 0.5 ? one : other;
    const scaleY = eitherWay(flickerOf(picture, bolt, 2 * index + 1));
    picture.pen.draw({ name, ...piece, scaleX: length / ART_PX, scaleY });
  }
}

const paintPearl: Look = ({ pen }, { at, ageMs }) => {
  const scale = overshoot(progress(ageMs, 240));
  pen.draw({ name: 'fx/dragon_pearl', x: at.x, y: at.y + 3 * wave(ageMs, 1200), scale, turn: ageMs / 500 });
};

export const chainView: ViewOf<'chain'> = {
  cast({ awakened }, onHero) {
    const general: Particle = { name: 'fx/thunder_cloud', ...onHero, y: onHero.y - 66, lifeMs: 700, scale: [0.8, 1.5] };
    return awakened ? [general] : [{ ...ring(onHero, STORM, 0.8), ...onHero }];
  },
  paintBolt: paintArc,
  things: { pearl: { air: paintPearl } },
  variants: { pearlMs: { cast: (_, onHero) => [{ ...ring(onHero, STORM, 1.4), ...onHero }] } },
};
