import { houseFilters } from './filters.ts';
import { attributesOf, parseSvg, type Svg } from './svg.ts';

/** SVG text by name, which is the path under the art folder without its ending. */
export type Sources = ReadonlyMap<string, string>;

export interface Drawing extends Svg {
  name: string;
  /** The body made self-contained: the house filters added and other files drawn in. */
  markup: string;
}

const USE_OF_FILE = /<use\b([^>]*?)\shref="\/([^"]+)\.svg"([^>]*)\/>/g;

/** Keeps the gradients and filters of an included file apart from those of its host. */
function prefixIds(markup: string, name: string): string {
  return markup.replace(/\sid="|url\(#|href="#/g, (start) => `${start}${name.replaceAll('/', '-')}-`);
}

function checkReferences(markup: string): void {
  const ids = new Set([...markup.matchAll(/<[^>]+>/g)].map(([tag]) => attributesOf(tag).id));
  for (const [, id] of markup.matchAll(/(?:url\(|href=")#([\w-]+)/g)) {
    if (!ids.has(id)) throw new Error(`it refers to #${id}, which is not defined`);
  }
}

export function loadDrawing(name: string, sources: Sources, hosts: string[] = []): Drawing {
  if (hosts.includes(name)) throw new Error(`files include each other: ${[...hosts, name].join(' > ')}`);
  const text = sources.get(name);
  if (text === undefined) throw new Error(`it includes /${name}.svg, which does not exist`);
  const svg = parseSvg(text);
  const body = svg.body.replace(USE_OF_FILE, (_tag, before: string, included: string, after: string) => {
    const { markup } = loadDrawing(included, sources, [...hosts, name]);
    return `<g${before}${after}>${prefixIds(markup, included)}</g>`;
  });
  const markup = `<defs>${houseFilters(svg)}</defs>${body}`;
  checkReferences(markup);
  return { ...svg, name, markup };
}

export function includedIn(text: string): string[] {
  return [...text.matchAll(USE_OF_FILE)].map(([, , name = '']) => name);
}
