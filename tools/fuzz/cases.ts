import { createRng, type Rng } from '../../src/rules/rng.ts';

/** `vitest.config.ts` raises it for the long tests. */
const TIMES = Number(process.env.FUZZ_TIMES ?? 1);
const SEED = process.env.FUZZ_SEED ?? '';

/** Runs `attempt` on streams that are the same each time, and returns what it threw, with each case's number. */
export async function failuresOf(name: string, cases: number, attempt: (rng: Rng) => unknown): Promise<string[]> {
  const failures = new Map<string, string>();
  for (let index = 0; index < cases * TIMES; index++) {
    try {
      await attempt(createRng(`${SEED}${index}`, name));
    } catch (cause) {
      const [message, place = message] = String(cause instanceof Error ? cause.stack : cause).split('\n    at ');
      if (place && !failures.has(place)) failures.set(place, `Case ${index}: ${message?.slice(0, 500)} at ${place}`);
    }
  }
  return [...failures.values()];
}

/** What a reader gave, or null if it refused cleanly. Any other error goes on. */
export async function unlessRefused<Read>(
  Refusal: abstract new (...given: never[]) => Error,
  read: () => Read | Promise<Read>,
): Promise<Read | null> {
  try {
    return await read();
  } catch (cause) {
    if (cause instanceof Refusal && cause.message !== '') return null;
    throw cause;
  }
}
