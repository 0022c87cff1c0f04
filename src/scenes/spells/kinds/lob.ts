import { easeOut, mix, noise, progress, wave, wrap } from '../../paint/easing.ts';
import { span } from '../../scenery/grid.ts';
import { flying, headingOf, type Look, type ViewOf } from '../view.ts';

/** The radii at which these are drawn. */
const ART_RADIUS = { bean: 8, pool: 35 };
const BEAN = { strays: 0.8, spinPerMs: 0.012 };
const STEAM = { puffs: 2, riseMs: 1100, risePx: 34 };

/** A handful flies abreast, so each is drawn a little high or low to look scattered. */
const paintBean: Look = ({ pen }, { thing, at, ageMs }) => {
  const { awakened, radius, id } = thing;
  const astray = { x: at.x, y: at.y + BEAN.strays * radius * wave(ageMs + 430 * id, 1100) };
  pen.draw({ name: 'fx/trail', ...astray, turn: headingOf(thing), scaleX: 0.7, scaleY: radius / 8, alpha: 0.75 });
  const scale = Math.max(1, (0.7 * radius) / ART_RADIUS.bean);
  pen.draw({ name: awakened ? 'fx/rice_dumpling' : 'fx/bean', ...astray, turn: id + ageMs * BEAN.spinPerMs, scale });
};

const paintPool: Look = ({ pen, now, quality }, { thing, at, ageMs, leftMs }) => {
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

/** It shoots up from the floor, marches with a bounce, and jabs where it stands. */
const paintSoldier: Look = ({ pen }, { thing: { id, vx }, at, ageMs }) => {
  const beat = wave(ageMs + 90 * id, vx === 0 ? 420 : 240);
  const scaleX = Math.sign(vx) || (id % 2 === 0 ? 1 : -1);
  const y = at.y - (vx === 0 ? 0 : 2 * Math.abs(beat));
  pen.draw({ name: 'fx/bean_soldiers', x: at.x, y, scaleX, scaleY: easeOut(progress(ageMs, 220)), turn: 0.14 * beat });
};

export const lobView: ViewOf<'lob'> = {
  things: { bean: { air: paintBean }, pool: { floor: paintPool }, soldier: { air: paintSoldier } },
  variants: { soldierMs: { things: { bean: { air: flying('fx/bean') } } } },
};
