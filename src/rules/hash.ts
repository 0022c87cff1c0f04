const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** Spreads every input bit over all 32 output bits. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** A 32-bit hash of any text; each `lane` gives an unrelated one. */
export function hashText(text: string, lane = 0): number {
  let hash = FNV_OFFSET ^ scramble(lane);
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
    hash ^= hash >>> 13;
  }
  return scramble(hash);
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Sixteen hex digits that depend on plain data's values, not on the order of its keys. */
export function hashData(data: unknown): string {
  const text = JSON.stringify(data, withSortedKeys);
  return [0, 1].map((lane) => hashText(text, lane).toString(16).padStart(8, '0')).join('');
}
