import type { Place } from '../../../entities/index.ts';
import { distance } from '../../../rules/geometry.ts';
import type { Halo } from '../../../systems/queries/index.ts';
import { GOLD } from '../../paint/colours.ts';
import { easeOut, mix, progress, wave, wrap } from '../../paint/easing.ts';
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

const MILL = { abovePx: 54, grains: 14, turnPerMs: 0.0022 };

/** The mill turns over the hero, and flings its salt out to the edge of the aura. */
function paintMill(picture: Picture, { circles }: Halo): void {
  const { pen, now } = picture;
  const centre = heroShownAt(picture);
  const radius = circles[0]?.radius ?? 0;
  const spin = now * MILL.turnPerMs;
  pen.draw({ name: 'fx/salt_ring', ...centre, turn: spin, scale: radius / ART_RADIUS });
  for (const grain of span(0, MILL.grains)) {
    const out = wrap(now / 900 + grain / MILL.grains, 1);
    pen.draw({
      name: 'fx/salt_crystal',
      ...around(centre, out * radius, 2.4 * grain + 2 * out),
      turn: spin,
      scale: out,
    });
  }
  pen.draw({ name: 'fx/salt_mill', x: centre.x, y: centre.y - MILL.abovePx, scaleX: wave(now, 500) < 0 ? -1 : 1 });
}

export const auraView: ViewOf<'aura'> = {
  cast({ reach }, onHero) {
    const size = reach / ART_RADIUS;
    return [{ name: 'fx/salt_ring', ...onHero, lifeMs: 300, scale: [0.6 * size, size], alpha: 0.45, spare: true }];
  },
  things: { circle: { behind: paintHolyGround } },
  halo: { behind: paintAura },
  variants: { growsRunning: { halo: { behind: paintMill } } },
};
