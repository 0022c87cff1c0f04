import type { ActiveKindId } from '../../content/index.ts';
import type { Conjured } from '../../entities/index.ts';
import { GOLD, PAPER } from '../paint/colours.ts';
import { mix, progress, wave } from '../paint/easing.ts';
import { glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import { around } from './lines.ts';
import { SALT } from './palette.ts';
import type { Look } from './sight.ts';

/** The radii at which these are drawn. */
const ART_RADIUS = { bean: 8, sickle: 14, moon: 35, whirl: 31 };
const SPIN_PER_MS = { bean: 0.012, sickle: 0.022, moon: 0.013, paper: 0.02 };
const PAPER_WAKE = { count: 3, pitch: 15, strayPx: 7 };
const BEAN_STRAYS = 0.8;
const MOON_GROWS_MS = 160;

function headingOf({ vx, vy }: Conjured): number {
  return Math.atan2(vy, vx);
}

const paintTalisman: Look = ({ pen, now }, { thing, at }) => {
  const turn = headingOf(thing);
  pen.draw({ name: 'fx/trail', ...at, turn, scale: 1.25 });
  pen.draw({ name: 'fx/talisman', ...at, turn: turn + 0.25 * wave(now + thing.id * 50, 180), scale: 1.2 });
};

/** It drills on through monsters, with lesser slips tumbling in its wake. */
const paintStormTalisman: Look = ({ pen }, { thing, at, ageMs }) => {
  const turn = headingOf(thing);
  const drawnOut = progress(ageMs, 140);
  pen.draw({ name: 'fx/trail', ...at, turn, scaleX: 2.3 * drawnOut, scaleY: 1.7 });
  for (const slip of span(1, PAPER_WAKE.count + 1)) {
    const spin = ageMs * SPIN_PER_MS.paper + 2 * slip;
    const behind = around(at, -(slip + 0.6) * PAPER_WAKE.pitch * drawnOut, turn);
    const astray = around(behind, PAPER_WAKE.strayPx * Math.sin(spin), turn + Math.PI / 2);
    pen.draw({ name: 'fx/talisman', ...astray, turn: turn + Math.cos(spin), scale: 0.95 - 0.14 * slip });
  }
  pen.draw({ name: 'fx/talisman_gold', ...at, turn });
};

/** Its right way up, whichever way it flies. */
function flying(name: string): Look {
  return ({ pen }, { thing, at, ageMs }) => {
    const scaleY = (thing.vx < 0 ? -1 : 1) * (1 + 0.1 * wave(ageMs, 140));
    pen.draw({ name, ...at, turn: headingOf(thing), scaleY });
  };
}

const DARTS: Partial<Record<ActiveKindId, Look>> = { totem: flying('fx/totem_shot'), trail: flying('fx/fox_spirit') };

export const paintDart: Look = (picture, sight) => {
  const { card, awakened } = sight.thing;
  const look = DARTS[picture.game.content.actives.get(card).kind] ?? (awakened ? paintStormTalisman : paintTalisman);
  look(picture, sight);
};

/** A handful flies abreast, so each is drawn a little high or low to look scattered. */
export const paintBean: Look = ({ pen }, { thing, at, ageMs }) => {
  const { awakened, radius, id } = thing;
  const astray = { x: at.x, y: at.y + BEAN_STRAYS * radius * wave(ageMs + 430 * id, 1100) };
  pen.draw({ name: 'fx/trail', ...astray, turn: headingOf(thing), scaleX: 0.7, scaleY: radius / 8, alpha: 0.75 });
  const scale = Math.max(1, (0.7 * radius) / ART_RADIUS.bean);
  pen.draw({ name: awakened ? 'fx/rice_dumpling' : 'fx/bean', ...astray, turn: id + ageMs * SPIN_PER_MS.bean, scale });
};

/** The smear round it is as wide as what it cuts. */
export const paintSickle: Look = ({ pen, quality }, { thing, at, ageMs }) => {
  const { awakened, radius } = thing;
  const size = awakened ? radius * mix(0.4, 1, progress(ageMs, MOON_GROWS_MS)) : radius;
  const turn = ageMs * (awakened ? SPIN_PER_MS.moon : SPIN_PER_MS.sickle);
  if (awakened && quality === 'high') pen.draw(glow(at, { w: 4 * size, h: 4 * size }, GOLD, 0.35));
  pen.draw({ name: 'fx/whirl', ...at, turn, scale: (1.2 * size) / ART_RADIUS.whirl, tint: awakened ? PAPER : SALT });
  if (awakened) pen.draw({ name: 'fx/moon_blade', ...at, turn, scale: size / ART_RADIUS.moon });
  else pen.draw({ name: 'fx/sickle', ...at, turn, scale: size / ART_RADIUS.sickle });
};
