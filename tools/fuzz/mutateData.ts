import { chance, pick, type Rng, random } from '../../src/rules/rng.ts';

type Holder = Record<string, unknown>;

/** One value in plain data. `field` is its path with the places in lists left out. */
interface Spot {
  holder: Holder;
  key: string;
  field: string;
}

const NUMBERS = [0, 1, -1, 2, 0.5, 7, 99, 9999, 1e6, -1e6, 1e9, 1e12, 1e300];
const ODDITIES = [null, true, '', 'constructor', '__proto__', '<b>x</b>', [], [[]], {}, { length: 1e9 }, ...NUMBERS];

function isHolder(value: unknown): value is Holder {
  return typeof value === 'object' && value !== null;
}

function* spotsIn(holder: unknown, path = ''): Generator<Spot> {
  if (!isHolder(holder)) return;
  for (const [key, value] of Object.entries(holder)) {
    const field = Array.isArray(holder) ? `${path}[]` : `${path}.${key}`;
    yield { holder, key, field };
    yield* spotsIn(value, field);
  }
}

function byField(data: unknown): Map<string, Spot[]> {
  const fields = new Map<string, Spot[]>();
  for (const spot of spotsIn(data)) {
    if (!fields.has(spot.field)) fields.set(spot.field, []);
    fields.get(spot.field)?.push(spot);
  }
  return fields;
}

/** Of the same type, so that it often gets past a schema. */
function nearby(rng: Rng, value: unknown): unknown {
  if (typeof value === 'number') return pick(rng, [value + 1, value - 1, -value, value * 40, pick(rng, NUMBERS)]);
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string') return value.slice(0, Math.floor(random(rng) * value.length));
  if (!Array.isArray(value)) return null;
  return pick(rng, [[], value.slice(1), value.slice(0, -1), [...value, ...value], value.toReversed()]);
}

/**
 * Returns a way to spoil a copy of one of the samples in a few places, and to say where. Every field is as likely as
 * any other, however long its list. Half of the new values are what that field holds in some other sample.
 */
export function mutatorOf(samples: readonly unknown[]): (rng: Rng) => { data: unknown; changes: string[] } {
  const seen = byField(samples);
  return (rng) => {
    const data: unknown = structuredClone(pick(rng, samples));
    const fields = [...byField(data).values()];
    const changes = Array.from({ length: pick(rng, [1, 1, 2, 3]) }, () => {
      const { holder, key, field } = pick(rng, pick(rng, fields));
      const donor = pick(rng, seen.get(`[]${field}`) ?? []);
      const own = chance(rng, 0.7) ? nearby(rng, holder[key]) : pick(rng, [undefined, ...ODDITIES]);
      holder[key] = structuredClone(chance(rng, 0.5) ? donor.holder[donor.key] : own);
      return `${field} = ${JSON.stringify(holder[key])?.slice(0, 60)}`;
    });
    return { data: JSON.parse(JSON.stringify(data)), changes };
  };
}
