/**
 * Reads a stranger's SVG, and writes it again with only what draws. The page shows it as an image, which can neither
 * run nor fetch anything; so this is for a clear error, and to know what it will cost.
 */
import { contentError } from '../../content/index.ts';
import { LIMITS } from '../limits.ts';

export interface Shape {
  name: string;
  attributes: Map<string, string>;
  inner: (Shape | string)[];
}

const DRAWN = new Set(
  `svg g defs use path circle ellipse rect line polyline polygon text tspan style linearGradient radialGradient stop
  clipPath mask filter feBlend feColorMatrix feComponentTransfer feComposite feDisplacementMap feDropShadow feFlood
  feFuncA feFuncB feFuncG feFuncR feGaussianBlur feMerge feMergeNode feOffset feTurbulence`.split(/\s+/),
);
/** What drawing programs keep for themselves. */
const NOTES = /:|^(metadata|title|desc|xmlns)$/;
const HOLDS_TEXT = /^(text|tspan|style)$/;

const TOKEN =
  /<!--.*?-->|<!\[CDATA\[(?<raw>.*?)\]\]>|<(?!!--|!\[)[?!][^>]*>|<(?<closes>\/?)(?<name>[\w:.-]+)(?<attributes>(?:\s+[\w:.-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*)\s*(?<isEmpty>\/?)>|(?<text>[^<]+)/sy;
const ATTRIBUTE = /\s([\w:.-]+)\s*=\s*(["'])(.*?)\2/gs;
const OWN_REFERENCE = /^#[\w-]+$|^(\/[\w-]+)+\.svg$/;

/** Of an attribute or a style sheet. An escape could hide the rest. */
function faultInValue(value: string): string | undefined {
  if (/\\|&(?!(amp|lt|gt|quot|apos);)/.test(value)) return 'write it without escapes or entities';
  return /url\((?!#)|@|image-set|image\(|src\(/i.test(value)
    ? 'a drawing may not refer to anything outside the pack'
    : undefined;
}

function faultInAttribute(name: string, value: string): string | undefined {
  if (/^on/i.test(name)) return 'a drawing may not hold script';
  if (name !== 'href') return faultInValue(value);
  return OWN_REFERENCE.test(value) ? undefined : 'it may only be an #id, or a drawing such as /fx/talisman.svg';
}

function faultInText(shape: string, text: string): string | undefined {
  if (shape !== 'style')
    return /&(?!(amp|lt|gt|quot|apos|#\d+|#x[\da-f]+);)/i.test(text) ? 'write & as &amp;' : undefined;
  return /filter|mask/i.test(text) ? 'put a filter or a mask on the shape itself' : faultInValue(text);
}

const unquoted = (value: string): string =>
  value.replace(/url\(\s*(?:["']|&quot;)?(#[\w-]+)(?:["']|&quot;)?\s*\)/gi, 'url($1)');

function attributesIn(written: string, refuse: (cause: string) => never): Shape['attributes'] {
  const attributes = new Map<string, string>();
  for (const [, given = '', , text = ''] of written.matchAll(ATTRIBUTE)) {
    const [name, value] = [given === 'xlink:href' ? 'href' : given, unquoted(text)];
    if (NOTES.test(name)) continue;
    const fault = faultInAttribute(name, value);
    if (fault) refuse(`${name}: ${fault}`);
    attributes.set(name, value);
  }
  return attributes;
}

/** Throws a `ContentError` with the line of the first fault. */
export function parseShapes(file: string, text: string): Shape {
  const top: Shape = { name: '', attributes: new Map(), inner: [] };
  const open = [{ shape: top, isNote: false }];
  const tokens = new RegExp(TOKEN);
  let at = 0;
  function refuse(cause: string): never {
    throw contentError(file, `line ${text.slice(0, at).split('\n').length}`, cause);
  }
  for (; at < text.length; at = tokens.lastIndex) {
    const token = tokens.exec(text)?.groups ?? refuse('not valid SVG: this tag is not well formed');
    const { shape: parent, isNote: isInNote } = open.at(-1) ?? refuse('not valid SVG');
    const { name, closes, attributes = '', isEmpty } = token;
    if (!name) {
      const words = unquoted(token.text ?? token.raw?.replaceAll('<', '&lt;') ?? '');
      if (isInNote || !HOLDS_TEXT.test(parent.name)) continue;
      parent.inner.push(words.replaceAll('>', '&gt;'));
    } else if (closes) {
      if (name !== parent.name)
        refuse(`not valid SVG: </${name}> comes where ${parent.name ? `</${parent.name}>` : 'nothing'} should`);
      const fault = faultInText(name, parent.inner.filter((each) => typeof each === 'string').join(''));
      if (fault) refuse(`<${name}>: ${fault}`);
      open.pop();
    } else {
      const isNote = isInNote || NOTES.test(name);
      if (!isNote && !DRAWN.has(name))
        refuse(`a drawing may not hold <${name}>: only shapes, gradients, masks and filters`);
      if (open.length > LIMITS.drawing.depth)
        refuse(`this is nested deeper than the limit of ${LIMITS.drawing.depth} levels`);
      const shape = { name, attributes: isNote ? new Map() : attributesIn(attributes, refuse), inner: [] };
      if (!isNote) parent.inner.push(shape);
      if (!isEmpty) open.push({ shape, isNote });
    }
  }
  if (open.length > 1) refuse(`not valid SVG: <${open.at(-1)?.shape.name}> is never closed`);
  const [root] = top.inner;
  return typeof root === 'object' && root.name === 'svg' ? root : refuse('there is no <svg>…</svg> element');
}

/** In the spelling that the bake's readers expect: double quotes, and `<use/>` closed at once. */
export function markupOf(shape: Shape | string): string {
  if (typeof shape === 'string') return shape;
  const { name, attributes, inner } = shape;
  const written = [...attributes].map(
    ([key, value]) => ` ${key}="${value.replaceAll('"', '&quot;').replaceAll('>', '&gt;')}"`,
  );
  const tag = `<${name}${written.join('')}`;
  return name === 'use' ? `${tag}/>` : `${tag}>${inner.map(markupOf).join('')}</${name}>`;
}
