import { type Comfort, comfortOf } from '../settings/comfort.ts';
import type { Settings } from '../settings/settings.ts';

/** Returns one object that is kept up to date. Style sheets find the same switches in the root's `data-comfort`. */
export function connectComfort(settings: Settings): Readonly<Comfort> {
  const device = matchMedia('(prefers-reduced-motion: reduce)');
  const current = (): Comfort => comfortOf(settings.values.comfort, device.matches);
  const comfort = current();
  function update(): void {
    const switchedOn = Object.entries(Object.assign(comfort, current())).flatMap(([name, on]) => (on ? name : []));
    document.documentElement.dataset.comfort = switchedOn.join(' ');
  }
  settings.follow(update);
  device.addEventListener('change', update);
  return comfort;
}
