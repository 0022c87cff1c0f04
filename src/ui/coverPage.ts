/** Makes all that is on the page inert, and returns a new element over it. */
export function coverPage(): HTMLElement {
  for (const beneath of document.querySelectorAll('body > *')) beneath.toggleAttribute('inert', true);
  return document.body.appendChild(document.createElement('div'));
}
