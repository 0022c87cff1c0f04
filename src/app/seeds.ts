/** Short enough to read out to a friend. */
export function freshSeed(): string {
  const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
  return bits.toString(36);
}

/** The seeds of one visit's runs: the one asked for, if any, and then fresh ones. */
export function seedsFrom(first: string | null): () => string {
  const asked = first === null ? [] : [first];
  return () => asked.pop() ?? freshSeed();
}
