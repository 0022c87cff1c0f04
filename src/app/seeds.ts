import type { Command } from '../entities/index.ts';
import { dailyDateOf } from '../systems/queries/index.ts';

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
export function startOf(seed: string, night: number, route: readonly string[] = []): Command {
  const date = night === 1 ? dailyDateOf(seed) : null;
  return date
    ? { type: 'startDaily', date }
    : { type: 'startRun', seed, night, isShared: true, ...(route.length > 0 && { route: [...route] }) };
}

/** The game's own address, from wherever it is served. */
export function homeOf(page: string): string {
  return new URL(new URL(page).pathname, page).href;
}

export function routeIn(query: URLSearchParams): string[] {
  return query.get('route')?.split(',').filter(Boolean) ?? [];
}

/** An address that starts this run at once, for anyone, and leads the way that it went. */
export function linkTo(
  page: string,
  { seed, night, route = [] }: { seed: string; night: number; route?: readonly string[] },
): string {
  const query = new URLSearchParams({ seed, play: '1', ...(night > 1 && { night: String(night) }) });
  // Ids need no escaping, and a comma reads better than its code.
  return `${homeOf(page)}?${query}${route.length > 0 ? `&route=${route.join()}` : ''}`;
}

/** What was typed or pasted: a seed, or a link that names one and perhaps its Night and its route. */
export function readSeed(typed: string): { seed: string; night: number | null; route?: string[] } {
  const text = typed.trim();
  const query = new URLSearchParams(/^https?:\/\/[^\s?#]+(\?[^\s#]*)\S*$/.exec(text)?.[1]);
  const seed = query.get('seed');
  const route = routeIn(query);
  return seed
    ? { seed, night: Number(query.get('night')) || 1, ...(route.length > 0 && { route }) }
    : { seed: text, night: null };
}
