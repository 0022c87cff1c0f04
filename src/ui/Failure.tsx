import { render } from 'preact';
import { wordsOf } from '../platform/pageLanguage.ts';

/** Covers the page with what went wrong. It does without the game's content, which may be the thing that failed. */
export function showFailure(cause: unknown): void {
  console.error(cause);
  const { stopped, retry } = wordsOf(document.documentElement.lang).page;
  render(
    <div class="failure" role="alert">
      <h1>{stopped}</h1>
      <pre lang="en">{cause instanceof Error ? cause.message : String(cause)}</pre>
      <p>{retry}</p>
    </div>,
    document.body.appendChild(document.createElement('div')),
  );
}
