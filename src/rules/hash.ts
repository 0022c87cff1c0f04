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
function sortedKeysOf(object: object): string[] {
  const keys = Object.keys(object);
  const numbers = keys.findIndex((key) => !ARRAY_INDEX.test(key));
  if (numbers < 0) return keys;
  return numbers === 0 ? keys.sort() : [...keys.slice(0, numbers), ...keys.slice(numbers).sort()];
}

/** The first two lanes of `hashText` over some data's JSON with its keys sorted, without making that text. */
class Digest {
  private readonly lanes = Int32Array.of(startOf(0), startOf(1));
  private readonly labels = new Map<string, string>();

  get hex(): string {
    return [...this.lanes].map((hash) => scramble(hash).toString(16).padStart(8, '0')).join('');
  }

  add(value: unknown): void {
    if (Array.isArray(value)) this.addList(value);
    else if (value !== null && typeof value === 'object') this.addFields(value as Record<string, unknown>);
    else this.write(Number.isFinite(value) ? String(value) : (JSON.stringify(value) ?? 'null'));
  }

  private addList(items: readonly unknown[]): void {
    this.write('[');
    for (let index = 0; index < items.length; index++) {
      if (index > 0) this.write(',');
      this.add(items[index]);
    }
    this.write(']');
  }

  private addFields(fields: Record<string, unknown>): void {
    let isFirst = true;
    this.write('{');
    for (const key of sortedKeysOf(fields)) {
      const value = fields[key];
      if (value === undefined) continue;
      if (!isFirst) this.write(',');
      isFirst = false;
      this.write(this.labelOf(key));
      this.write(':');
      this.add(value);
    }
    this.write('}');
  }

  private labelOf(key: string): string {
    const known = this.labels.get(key);
    if (known) return known;
    const label = JSON.stringify(key);
    this.labels.set(key, label);
    return label;
  }

  private write(text: string): void {
    const { lanes } = this;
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
  const digest = new Digest();
  digest.add(data);
  return digest.hex;
}
