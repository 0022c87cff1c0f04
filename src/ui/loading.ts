/** Each part's share of the bar, about as its share of the bytes. The first few percent are the page itself. */
const SHARES = { page: 0.04, engine: 0.3, code: 0.3, fonts: 0.06, art: 0.3 };
const LIFT = { duration: 450, easing: 'ease-out', fill: 'forwards' } as const;

const loaded = new Map<keyof typeof SHARES, number>();

/** Moves the bar, never backward. `share` is how much of that part has come, from 0 to 1. */
export function showLoaded(part: keyof typeof SHARES, share = 1): void {
  loaded.set(part, Math.max(share, loaded.get(part) ?? 0));
  const whole = [...loaded].reduce((sum, [name, done]) => sum + SHARES[name] * done, 0);
  const screen = document.getElementById('loading');
  screen?.style.setProperty('--loaded', whole.toFixed(3));
  screen?.setAttribute('aria-valuenow', String(Math.round(100 * whole)));
}

/** For when there is a picture under it. */
export function liftLoading(): void {
  const screen = document.getElementById('loading');
  if (!screen) return;
  screen.inert = true;
  screen.ariaHidden = 'true';
  screen.animate({ opacity: 0 }, LIFT).onfinish = () => screen.remove();
}
