import type { Content } from '../content/index.ts';
import type { Command } from '../entities/index.ts';
import { dailyDateOf } from '../systems/queries/index.ts';
import { carriedIn, listIn, queryOf, readCarried, type Terms, withoutEmpty, writeCarried } from './terms.ts';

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

/** What a seed starts, from a link or typed. A daily run's seed brings that day's hero with it. */
export function startOf({ seed, night, route, locked, vows, familiar, novelty }: Terms): Command {
  const date = night === 1 ? dailyDateOf(seed) : null;
  if (date) return { type: 'startDaily', date };
  return { type: 'startRun', isShared: true, ...withoutEmpty({ seed, night, route, locked, vows, familiar, novelty }) };
}

/** The game's own address, from wherever it is served. */
export function homeOf(page: string): string {
  return new URL(new URL(page).pathname, page).href;
}

/** An address that starts this run at once, for anyone, and leads the way that it went. */
export function linkTo(content: Content, page: string, terms: Terms): string {
  const { seed, night, route } = terms;
  const query = new URLSearchParams({ seed, play: '1', ...(night > 1 && { night: String(night) }) });
  return `${homeOf(page)}?${query}${queryOf({ route: route?.join(), ...writeCarried(content, terms) })}`;
}

/** What was typed or pasted: a seed, which has no Night, or a link with all its terms. */
export function readSeed(content: Content, typed: string): Omit<Terms, 'night'> & { night: number | null } {
  const text = typed.trim();
  const query = new URLSearchParams(/^https?:\/\/[^\s?#]+(\?[^\s#]*)\S*$/.exec(text)?.[1]);
  const seed = query.get('seed');
  if (!seed) return { seed: text, night: null };
  const night = Number(query.get('night')) || 1;
  return withoutEmpty({ ...readCarried(content, carriedIn(query)), seed, night, route: listIn(query.get('route')) });
}
