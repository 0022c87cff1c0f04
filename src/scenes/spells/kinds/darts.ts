import { GOLD } from '../../paint/colours.ts';
import { progress, wave } from '../../paint/easing.ts';
import { span } from '../../scenery/grid.ts';
import { shatter } from '../bursts.ts';
import { around } from '../lines.ts';
import { flying, headingOf, type Look, type ViewOf } from '../view.ts';

const PAPER_WAKE = { count: 3, pitch: 15, strayPx: 7, spinPerMs: 0.02 };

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
    const spin = ageMs * PAPER_WAKE.spinPerMs + 2 * slip;
    const behind = around(at, -(slip + 0.6) * PAPER_WAKE.pitch * drawnOut, turn);
    const astray = around(behind, PAPER_WAKE.strayPx * Math.sin(spin), turn + Math.PI / 2);
    pen.draw({ name: 'fx/talisman', ...astray, turn: turn + Math.cos(spin), scale: 0.95 - 0.14 * slip });
  }
  pen.draw({ name: 'fx/talisman_gold', ...at, turn });
};

/** Stuck on its monster, it beats faster as its time runs out. */
const paintSeal: Look = ({ pen }, { thing, at, ageMs, leftMs }) => {
  const ripe = progress(ageMs, ageMs + leftMs);
  const scale = 1 + 0.2 * ripe * wave(ageMs, 160);
  pen.draw({ name: 'fx/ghost_seal', ...at, turn: 0.3 * wave(thing.id, 5) - Math.PI / 2, scale });
};

export const dartsView: ViewOf<'darts'> = {
  things: {
    dart: { air: (picture, shown) => (shown.thing.awakened ? paintStormTalisman : paintTalisman)(picture, shown) },
    bomb: { air: paintSeal },
  },
  burst: shatter('fx/talisman', GOLD, 5, 0.7),
  variants: { sealRadius: { things: { dart: { air: flying('fx/ghost_seal') } } } },
};
