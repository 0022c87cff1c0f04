import type { Content } from '../content/index.ts';
import type { Run } from '../entities/index.ts';
import { withoutClosedRegions } from '../systems/queries/index.ts';

/** All that makes two runs the same, but the hero. */
export interface Terms {
  seed: string;
  night: number;
  route?: readonly string[];
  /** What deeds had yet to open. */
  locked?: readonly string[];
  vows?: readonly string[];
  /** The monster whose familiar was taken along. */
  familiar?: string;
  /** What it was sure to show its first player. */
  novelty?: string;
}

/** The parts of a link beyond its seed, Night and route, as they are written in it. */
export type Carried = Partial<Record<(typeof CARRIED)[number], string>>;

export const CARRIED = ['locked', 'vows', 'familiar', 'novelty'] as const;

const DEEDS_A_DIGIT = 4;

/** Without what is empty. A closed act is the story's to open, so no one else's run leads there. */
export function termsOf(content: Content, { seed, night, route, locked, build, familiar, novelty }: Run) {
  return withoutEmpty({
    seed,
    night,
    route: withoutClosedRegions(content, route),
    locked,
    vows: build.vows,
    familiar,
    novelty,
  });
}

export function withoutEmpty<Given extends Terms>({ route, locked, vows, familiar, novelty, ...rest }: Given) {
  return {
    ...rest,
    ...(route?.length ? { route: [...route] } : {}),
    ...(locked?.length ? { locked: [...locked] } : {}),
    ...(vows?.length ? { vows: [...vows] } : {}),
    ...(familiar ? { familiar } : {}),
    ...(novelty ? { novelty } : {}),
  };
}

/** A bit for each deed in the order written, four to a hex digit, so that deeds added later change no link. */
function lockedCode({ deeds }: Content, locked: readonly string[]): string {
  const digits: number[] = [];
  for (const [index, { opens }] of deeds.all().entries()) {
    const place = Math.floor(index / DEEDS_A_DIGIT);
    digits[place] = (digits[place] ?? 0) | (Number(locked.includes(opens)) << (index % DEEDS_A_DIGIT));
  }
  return digits
    .map((digit) => digit.toString(16))
    .join('')
    .replace(/0+$/, '');
}

function lockedBy({ deeds }: Content, code: string): string[] {
  return deeds.all().flatMap(({ opens }, index) => {
    const digit = Number.parseInt(code.charAt(Math.floor(index / DEEDS_A_DIGIT)), 16);
    return digit & (1 << (index % DEEDS_A_DIGIT)) ? opens : [];
  });
}

export function listIn(written: string | null | undefined): string[] {
  return written?.split(',').filter(Boolean) ?? [];
}

export function carriedIn(query: URLSearchParams): Carried {
  return Object.fromEntries(CARRIED.flatMap((name) => (query.get(name) ? [[name, query.get(name)]] : [])));
}

export function writeCarried(content: Content, { locked = [], vows = [], familiar, novelty }: Terms): Carried {
  return { locked: lockedCode(content, locked), vows: vows.join(), familiar, novelty };
}

export function readCarried(content: Content, { locked = '', vows, familiar, novelty }: Carried): Partial<Terms> {
  return { locked: lockedBy(content, locked), vows: listIn(vows), familiar, novelty };
}

/** Ids need no escaping, and a comma reads better than its code. */
export function queryOf(parts: Readonly<Record<string, string | undefined>>): string {
  return Object.entries(parts)
    .map(([name, value]) => (value ? `&${name}=${value}` : ''))
    .join('');
}
