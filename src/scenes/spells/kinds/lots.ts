import { easeOut, progress, wave } from '../../paint/easing.ts';
import { span } from '../../scenery/grid.ts';
import { carried, type FormsOf, type Look, type ViewOf } from '../view.ts';

const THROW = { sticks: 4, pitchPx: 13, risePx: 62, rowPx: 36, settlesMs: 260 };

/** Four sticks tumble up and settle in a row, so the throw can be counted. Each further throw is a row higher. */
const paintSticks: Look<Extract<FormsOf<'lots'>, { kind: 'sticks' }>> = ({ pen }, { thing, at, ageMs }) => {
  const { flats, nth } = thing.form;
  const flown = easeOut(progress(ageMs, THROW.settlesMs));
  const y = at.y - flown * (THROW.risePx + nth * THROW.rowPx);
  for (const stick of span(0, THROW.sticks)) {
    const across = stick - (THROW.sticks - 1) / 2;
    const name = stick < flats ? 'fx/yut_sticks_flat' : 'fx/yut_sticks';
    pen.draw({ name, x: at.x + flown * across * THROW.pitchPx, y, turn: across * (0.1 + 3 * (1 - flown)) });
  }
};

const paintPiece: Look = ({ pen }, { at, ageMs }) =>
  pen.draw({ name: 'fx/yut_sticks_piece', x: at.x, y: at.y, turn: ageMs / 70 });

const paintHorse: Look = ({ pen }, { thing, at, ageMs }) => {
  const stride = wave(ageMs, 260);
  const scaleX = Math.sign(thing.vx);
  pen.draw({ name: 'fx/five_steps', x: at.x, y: at.y - 3 - 3 * stride, scaleX, turn: 0.1 * stride * scaleX });
};

export const lotsView: ViewOf<'lots'> = {
  halo: carried('fx/yut_sticks', 20, -30, 0.7),
  things: { sticks: { air: paintSticks }, dart: { air: paintPiece }, wave: { air: paintHorse } },
};
