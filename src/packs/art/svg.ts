/** Reads the few attributes the bake needs. Whether the markup is well formed is the renderer's check. */

export const UNITS_PER_PX = 2;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Attributes = Record<string, string>;

export interface Svg {
  attributes: Attributes;
  viewBox: Box;
  body: string;
}

export function attributesOf(tag: string): Attributes {
  return Object.fromEntries([...tag.matchAll(/([\w:-]+)=(["'])(.*?)\2/gs)].map(([, name, , value]) => [name, value]));
}

export function numbersIn(attributes: Attributes, name: string, count: number): number[] {
  const text = attributes[name] ?? '';
  const numbers = (text.match(/[^\s,]+/g) ?? []).map(Number);
  if (numbers.length !== count || !numbers.every(Number.isFinite)) {
    throw new Error(`${name} must be ${count === 1 ? 'a number' : `${count} numbers`}, not "${text}"`);
  }
  return numbers;
}

export function numberIn(attributes: Attributes, name: string, fallback: number): number {
  return name in attributes ? (numbersIn(attributes, name, 1)[0] ?? fallback) : fallback;
}

export function parseSvg(text: string): Svg {
  const [, rootTag, body] = /(<svg\b[^>]*>)(.*)<\/svg>/s.exec(text.replace(/<!--.*?-->/gs, '')) ?? [];
  if (rootTag === undefined || body === undefined) throw new Error('there is no <svg>…</svg> element');
  const attributes = attributesOf(rootTag);
  const [x = 0, y = 0, width = 0, height = 0] = numbersIn(attributes, 'viewBox', 4);
  if (width <= 0 || height <= 0) throw new Error(`viewBox "${attributes.viewBox}" has no area`);
  return { attributes, viewBox: { x, y, width, height }, body };
}
