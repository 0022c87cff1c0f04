import { GOLD, PAPER } from '../paint/colours.ts';
import { easeOut, mix, noise, overshoot, progress, wave, wrap } from '../paint/easing.ts';
import { fade } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import { FOXFIRE } from './palette.ts';
import type { Look } from './sight.ts';

/** The radii at which these are drawn; a wave's is its height. */
const ART_RADIUS = { flame: 14, pool: 35, ring: 128, wave: 48 };
const FLAME = { growsMs: 160, diesMs: 450, sparkMs: 700, sparkPx: 46 };
const STEAM = { puffs: 2, riseMs: 1100, risePx: 34 };
const GROUND = { growsMs: 300, fadesMs: 600, turnPerMs: 0.00012, lightPx: 26, lotuses: 6 };

export const paintFlame: Look = ({ pen, now, quality }, { thing, at, ageMs, leftMs }) => {
  const { id, awakened, radius } = thing;
  const own = now + 1000 * noise(id);
  const life = overshoot(progress(ageMs, FLAME.growsMs)) * mix(0.35, 1, progress(leftMs, FLAME.diesMs));
  pen.draw({
    name: awakened ? 'fx/fox_tails' : 'fx/foxfire',
    ...at,
    scale: (life * radius) / ART_RADIUS.flame,
    scaleX: (id % 2 === 0 ? 1 : -1) * (1 - 0.08 * wave(own, 330)),
    scaleY: 1 + 0.13 * wave(own, 330),
    turn: 0.09 * wave(own, 520),
    alpha: 0.9,
  });
  if (quality === 'low') return;
  const risen = wrap(own / FLAME.sparkMs, 1);
  const spark = { x: at.x + 6 * wave(own, 900), y: at.y - radius - risen * FLAME.sparkPx };
  pen.draw({ name: 'fx/mote', ...spark, tint: FOXFIRE, alpha: 1 - risen });
};

export const paintPool: Look = ({ pen, now, quality }, { thing, at, ageMs, leftMs }) => {
  const { id, radius } = thing;
  const scaleX = (easeOut(progress(ageMs, 220)) * radius) / ART_RADIUS.pool;
  pen.draw({ name: 'fx/porridge', ...at, scaleX, scaleY: progress(leftMs, 350) * (1 + 0.14 * wave(ageMs, 620)) });
  if (quality === 'low') return;
  for (const puff of span(0, STEAM.puffs)) {
    const risen = wrap(now / STEAM.riseMs + puff / STEAM.puffs + noise(id), 1);
    const steam = { x: at.x + (puff - 0.5) * radius + 5 * wave(risen, 0.8), y: at.y - 10 - risen * STEAM.risePx };
    pen.draw({ name: 'fx/dust', ...steam, scale: mix(0.4, 1, risen), alpha: 0.5 * Math.sin(risen * Math.PI) });
  }
};

/** The circle that an awakened aura leaves behind it. */
export const paintHolyGround: Look = (picture, { thing: { radius }, at, ageMs, leftMs }) => {
  const grown = easeOut(progress(ageMs, GROUND.growsMs));
  const pen = picture.pen.faded(grown * progress(leftMs, GROUND.fadesMs));
  const turn = picture.now * GROUND.turnPerMs;
  pen.draw({ name: 'fx/holy_ring', ...at, turn, scale: (radius * mix(0.85, 1, grown)) / ART_RADIUS.ring });
  pen.draw(fade({ x: at.x - radius, y: at.y - GROUND.lightPx, w: 2 * radius, h: GROUND.lightPx }, GOLD, 0.4, 'bottom'));
  for (const lotus of span(0, GROUND.lotuses)) {
    const across = mix(-1, 1, lotus / (GROUND.lotuses - 1));
    pen.draw({ name: 'fx/lotus', x: at.x + across * radius, y: at.y, scale: grown * mix(0.45, 1, across ** 2) });
  }
};

/** One that follows a landing is taller, and has an echo. */
export const paintWave: Look = ({ pen }, { thing, at, ageMs }) => {
  const { form, awakened, radius, vx } = thing;
  const side = Math.sign(vx);
  const crest = {
    name: awakened ? 'fx/drum_wave_gold' : 'fx/drum_wave',
    ...at,
    scaleX: side * mix(0.3, awakened ? 1.5 : 1.1, progress(ageMs, 200)),
    scaleY: (radius / ART_RADIUS.wave) * (1 + 0.08 * wave(ageMs, 110)),
  };
  if (form.kind === 'wave' && form.strong) {
    pen.draw({ ...crest, x: at.x - side * 10, scaleY: 1.45 * crest.scaleY, tint: PAPER, alpha: 0.55 });
  }
  pen.draw(crest);
};
