import { untilNextTry } from '../platform/downloads.ts';

/** A menu's picture that fails to come is asked for again for as long as it is on the page. Its words serve meanwhile. */
export function mendPictures(parent: HTMLElement): void {
  const failures = new WeakMap<HTMLImageElement, number>();
  async function mend({ target }: Event): Promise<void> {
    if (!(target instanceof HTMLImageElement)) return;
    const count = (failures.get(target) ?? 0) + 1;
    failures.set(target, count);
    await untilNextTry(count);
    if (target.isConnected) target.setAttribute('src', target.getAttribute('src') ?? '');
  }
  parent.addEventListener('error', mend, { capture: true });
}
