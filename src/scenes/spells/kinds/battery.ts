import { GOLD } from '../../paint/colours.ts';
import { overshoot, progress, wave } from '../../paint/easing.ts';
import { fireball } from '../bursts.ts';
import { type FormsOf, headingOf, type Look, type ViewOf } from '../view.ts';

const CART = { risesMs: 220, fusePx: { x: -22, y: -26 }, shakesAfterMs: 600 };

const paintCart: Look<Extract<FormsOf<'battery'>, { kind: 'cart' }>> = ({ pen }, { thing, at, ageMs }) => {
  const { side } = thing.form;
  const recoil = ageMs > CART.shakesAfterMs ? 1.5 * wave(ageMs, 110) : 0;
  const name = thing.awakened ? 'fx/divine_engine' : 'fx/rocket_cart';
  pen.draw({ name, x: at.x + recoil, y: at.y, scaleX: side, scale: overshoot(progress(ageMs, CART.risesMs)) });
  const fuse = { x: at.x + side * CART.fusePx.x, y: at.y + CART.fusePx.y };
  pen.draw({ name: 'fx/glint', ...fuse, turn: ageMs / 90, scale: 0.5, tint: GOLD });
};

const paintRocket: Look = ({ pen }, { thing, at, ageMs }) => {
  const turn = headingOf(thing);
  pen.draw({ name: 'fx/trail', x: at.x, y: at.y, turn, scaleX: 1.8 * progress(ageMs, 140), alpha: 0.8 });
  pen.draw({ name: thing.awakened ? 'fx/divine_engine_rocket' : 'fx/rocket_cart_rocket', x: at.x, y: at.y, turn });
};

export const batteryView: ViewOf<'battery'> = {
  things: { cart: { floor: paintCart }, rocket: { air: paintRocket } },
  burst: fireball,
};
