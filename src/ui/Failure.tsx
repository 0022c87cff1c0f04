import { render } from 'preact';

/** Covers the page with what went wrong. Its words are not in the language table, which may be the thing that failed. */
export function showFailure(cause: unknown): void {
  console.error(cause);
  render(
    <div class="failure" role="alert">
      <h1>Lanternfall has stopped</h1>
      <pre>{cause instanceof Error ? cause.message : String(cause)}</pre>
      <p>Reload the page to try again.</p>
    </div>,
    document.body.appendChild(document.createElement('div')),
  );
}
