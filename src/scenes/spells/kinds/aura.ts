import type { Place } from '../../../entities/index.ts';
import { distance } from '../../../rules/geometry.ts';
import type { Halo } from '../../../systems/queries/index.ts';
import { GOLD } from '../../paint/colours.ts';
import { easeOut, mix, progress, wave } from '../../paint/easing.ts';
import type { Picture } from '../../paint/picture.ts';
import { fade } from '../../paint/shapes.ts';
import { span } from '../../scenery/grid.ts';
import { around } from '../lines.ts';
import { heroShownAt, type Look, type ViewOf } from '../view.ts';

/** The radius at which the rings are drawn. */
const ART_RADIUS = 128;
const CRYSTALS = { count: 12, turnPerMs: 0.0003, handoverPx: 48 };
const GROUND = { growsMs: 300, fadesMs: 600, turnPerMs: 0.00012, lightPx: 26, lotuses: 6 };

/** At its true radius. While it stands on its own holy ground, that is all that shows. */
function paintAura(picture: Picture, { card, awakened, circles }: Halo, { conjured, avatar }: Place): void {
  const { now } = picture;
  const centre = heroShownAt(picture);
  const radius = circles[0]?.radius ?? 0;
  const ground = conjured.find((thing) => thing.card === card);
  const pen = picture.pen.faded(ground ? progress(distance(ground, avatar.body), CRYSTALS.handoverPx) : 1);
  const spin = now * CRYSTALS.turnPerMs;
  pen.draw({ name: 'fx/salt_ring', ...centre, turn: spin, scale: radius / ART_RADIUS });
  for (const crystal of span(0, CRYSTALS.count)) {
    const turn = spin + (2 * Math.PI * crystal) / CRYSTALS.count;
    const scale = (awakened ? 0.45 : 0.85) * (1 + 0.2 * wave(now + 370 * crystal, 1100));
    const name = awakened ? 'fx/lotus' : 'fx/salt_crystal';
    pen.draw({ name, ...around(centre, radius, turn), turn: turn + Math.PI / 2, scale });
  }
}

/** The circle that an awakened aura leaves behind it. */
const paintHolyGround: Look = (picture, { thing: { radius }, at, ageMs, leftMs }) => {
  const grown = easeOut(progress(ageMs, GROUND.growsMs));
  const pen = picture.pen.faded(grown * progress(leftMs, GROUND.fadesMs));
  const turn = picture.now * GROUND.turnPerMs;
  pen.draw({ name: 'fx/holy_ring', ...at, turn, scale: (radius * mix(0.85, 1, grown)) / ART_RADIUS });
  pen.draw(fade({ x: at.x - radius, y: at.y - GROUND.lightPx, w: 2 * radius, h: GROUND.lightPx }, GOLD, 0.4, 'bottom'));
  for (const lotus of span(0, GROUND.lotuses)) {
    const across = mix(-1, 1, lotus / (GROUND.lotuses - 1));
    pen.draw({ name: 'fx/lotus', x: at.x + across * radius, y: at.y, scale: grown * mix(0.45, 1, across ** 2) });
  }
};

export const auraView: ViewOf<'aura'> = {
  cast({ reach }, onHero) {
    const size = reach / ART_RADIUS;
    return [{ name: 'fx/salt_ring', ...onHero, lifeMs: 300, scale: [0.6 * size, size], alpha: 0.45, spare: true }];
  },
  things: { circle: { behind: paintHolyGround } },
  halo: { behind: paintAura },
};
