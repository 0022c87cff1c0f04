import { render } from 'preact';
import type { Rescues } from '../app/halt.ts';
import { restartWith, wantsMods } from '../platform/modList.ts';
import { wordsOf } from '../platform/pageLanguage.ts';
import { messageOf } from '../rules/errors.ts';
import { coverPage } from './coverPage.ts';
import { workByPad } from './failurePad.ts';

const RESCUES = ['report', 'export', 'undoImport'] as const;

function Failure({ cause, rescues }: { cause: unknown; rescues: Rescues }) {
  const { page, failure } = wordsOf(document.documentElement.lang);
  return (
    <div class="failure" role="alert">
      <h1>{page.stopped}</h1>
      <p>{rescues.report ? failure.advice : page.retry}</p>
      <pre lang="en">{messageOf(cause)}</pre>
      <div class="rescues">
        <button type="button" onClick={() => location.reload()}>
          {failure.reload}
        </button>
        {wantsMods() && (
          <button type="button" onClick={() => restartWith('off')}>
            {failure.withoutMods}
          </button>
        )}
        {RESCUES.filter((name) => rescues[name]).map((name) => (
          <button key={name} type="button" onClick={rescues[name]}>
            {failure[name]}
          </button>
        ))}
      </div>
    </div>
  );
}

/** Covers the page with what went wrong. It does without the game's content and menus, which may be what failed. */
export function showFailure(cause: unknown, rescues: Rescues = {}): void {
  console.error(cause);
  // The menus listen on the window, and would take Tab and Enter for their own.
  for (const type of ['keydown', 'keyup']) document.addEventListener(type, (event) => event.stopPropagation());
  const cover = coverPage();
  const show = (): void => render(<Failure cause={cause} rescues={rescues} />, cover);
  show();
  new MutationObserver(show).observe(document.documentElement, { attributeFilter: ['lang'] });
  workByPad([...cover.querySelectorAll('button')]);
  // Not a button: a jump that is being hammered must not press it.
  const heading = cover.querySelector('h1');
  heading?.setAttribute('tabindex', '-1');
  heading?.focus();
}
