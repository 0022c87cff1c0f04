import { areSame } from './lists.ts';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const ARRAY_INDEX = /^(0|[1-9]\d{0,8})$/;

/** Spreads every input bit over all 32 output bits. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

function startOf(lane: number): number {
  return FNV_OFFSET ^ scramble(lane);
}

function mix(hash: number, code: number): number {
  const mixed = Math.imul(hash ^ code, FNV_PRIME);
  return mixed ^ (mixed >>> 13);
}

/** A 32-bit hash of any text; each `lane` gives an unrelated one. */
export function hashText(text: string, lane = 0): number {
  let hash = startOf(lane);
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return scramble(hash);
}

/** Sorted, but for whole numbers, which an object always lists first and in their own order. */
function sorted(keys: readonly string[]): readonly string[] {
  const numbers = keys.findIndex((key) => !ARRAY_INDEX.test(key));
  return numbers < 0 ? keys : [...keys.slice(0, numbers), ...keys.slice(numbers).sort()];
}

/** A field's name, and how it is written before its value. */
interface Field {
  key: string;
  label: string;
}

/** An object's keys as it lists them, and its fields as they are hashed. */
interface Shape {
  keys: readonly string[];
  fields: readonly Field[];
}

/** Objects that are keyed by ids come in ever new shapes. */
const MOST_SHAPES_ALIKE = 24;

/**
 * The first two lanes of `hashText` over some data's JSON with its keys sorted, without making that text. It remembers
 * how it sorted each shape of object, so one that is kept is quicker the next time.
 */
export class Hasher {
  private readonly lanes = new Int32Array(2);
  /** By their first key. */
  private readonly shapes = new Map<string | undefined, Shape[]>();
  private lasting: { value: object; text: string | null } | null = null;
  /** Set while the text of what lasts is being made. */
  private pieces: string[] | null = null;

  /** `lasting` is a part of the data that never changes while it is the same object. It is walked only once. */
  hash(data: unknown, lasting?: object): string {
    if (lasting !== this.lasting?.value) this.lasting = lasting ? { value: lasting, text: null } : null;
    this.lanes.set([startOf(0), startOf(1)]);
    this.add(data);
    return [...this.lanes].map((hash) => scramble(hash).toString(16).padStart(8, '0')).join('');
  }

  private add(value: unknown): void {
    if (typeof value === 'number') this.write(Number.isFinite(value) ? String(value) : 'null');
    else if (typeof value === 'boolean') this.write(value ? 'true' : 'false');
    else if (value === null) this.write('null');
    else if (typeof value !== 'object') this.write(JSON.stringify(value) ?? 'null');
    else if (value !== this.lasting?.value) this.addParts(value);
    else {
      this.lasting.text ??= this.textOf(value);
      this.write(this.lasting.text);
    }
  }

  private textOf(value: object): string {
    this.pieces = [];
    this.addParts(value);
    const text = this.pieces.join('');
    this.pieces = null;
    return text;
  }

  private addParts(value: object): void {
    if (Array.isArray(value)) this.addList(value);
    else this.addFields(value as Record<string, unknown>);
  }

  private addList(items: readonly unknown[]): void {
    this.write('[');
    for (let index = 0; index < items.length; index++) {
      if (index > 0) this.write(',');
      this.add(items[index]);
    }
    this.write(']');
  }

  private addFields(object: Record<string, unknown>): void {
    let isFirst = true;
    this.write('{');
    for (const { key, label } of this.fieldsOf(object)) {
      const value = object[key];
      if (value === undefined) continue;
      if (!isFirst) this.write(',');
      isFirst = false;
      this.write(label);
      this.add(value);
    }
    this.write('}');
  }

  private fieldsOf(object: object): readonly Field[] {
    const keys = Object.keys(object);
    const alike = this.shapes.get(keys[0]) ?? [];
    for (const shape of alike) if (areSame(shape.keys, keys)) return shape.fields;
    const fields = sorted(keys).map((key) => ({ key, label: `${JSON.stringify(key)}:` }));
    this.shapes.set(keys[0], [{ keys, fields }, ...alike.slice(0, MOST_SHAPES_ALIKE)]);
    return fields;
  }

  private write(text: string): void {
    const { lanes, pieces } = this;
    if (pieces) {
      pieces.push(text);
      return;
    }
    let first = lanes[0] ?? 0;
    let second = lanes[1] ?? 0;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      first = mix(first, code);
      second = mix(second, code);
    }
    lanes[0] = first;
    lanes[1] = second;
  }
}

/** Sixteen hex digits that depend on plain data's values, not on the order of its keys. */
export function hashData(data: unknown): string {
  return new Hasher().hash(data);
}
