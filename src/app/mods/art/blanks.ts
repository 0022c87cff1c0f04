/** What stands in for a drawing that a pack lacks: blank paper, with a question on it. */

const QUESTION =
  '<path d="M-6-5Q-6-12 0-12Q7-12 7-6Q7-2 0 1V4M0 11V11.2" fill="none" stroke="#b8323a" stroke-width="3.6"/>';
const SLIP = `<g filter="url(#thin)"><path d="M-14-22H14V22L0 18L-14 22Z" fill="#e9dcbb"/>${QUESTION}</g>`;

function picture(x: number, y: number, width: number, height: number): string {
  const middle = `translate(${x + width / 2} ${y + height / 2}) scale(${height / 70})`;
  return `<svg viewBox="${x} ${y} ${width} ${height}" data-density="2"><rect x="${x}" y="${y}" width="${width}" height="${height}" fill="#22284a"/>
    <g transform="${middle}"><circle r="30" fill="#39426e"/><g transform="rotate(-6)">${SLIP}</g></g></svg>`;
}

export const BLANKS = {
  cards: picture(-104, -70, 208, 140),
  events: picture(0, 0, 480, 300),
  icons: `<svg viewBox="-30 -30 60 60">${SLIP}</svg>`,
  omens: `<svg viewBox="-48 -140 96 144" data-density="2"><g transform="translate(0 -66) scale(2.8)">${SLIP}</g></svg>`,
};

/** A paper doll, about this many px high. */
export function dollOf(height: number): string {
  const scale = height / 50;
  const part = (id: string, [x, y]: [number, number], shapes: string): string =>
    `<g id="${id}" data-pivot="${x * scale} ${y * scale}" ${id === 'body' ? '' : 'data-parent="body"'} filter="url(#ink)"><g transform="scale(${scale})">${shapes}</g></g>`;
  return `<svg viewBox="${-56 * scale} ${-110 * scale} ${112 * scale} ${118 * scale}" data-density="${Math.min(4, 4 / scale)}">
    ${part('body', [0, 0], '<path d="M-10-62H10L26 0L13-7L0 0L-13-7L-26 0Z" fill="#cfc4a4"/><path d="M-9-56L-36-40L-32-32L-12-40Z" fill="#cfc4a4"/>')}
    ${part('arm', [8, -52], '<path d="M8-56L38-44L34-35L10-42Z" fill="#e9dcbb"/>')}
    ${part('head', [0, -60], `<circle cx="2" cy="-78" r="20" fill="#e9dcbb"/><g transform="translate(3 -78)">${QUESTION}</g>`)}</svg>`;
}
