import './working.css';

/** Marks a control for as long as the work that it began goes on. A failure is still the caller's to hear. */
export function showWorking(control: Element, work: unknown): void {
  if (!(work instanceof Promise)) return;
  control.setAttribute('aria-busy', 'true');
  void work.finally(() => control.removeAttribute('aria-busy'));
}
