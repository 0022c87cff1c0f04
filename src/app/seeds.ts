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
export function startOf(seed: string, night: number): Command {
  const date = night === 1 ? dailyDateOf(seed) : null;
  return date ? { type: 'startDaily', date } : { type: 'startRun', seed, night };
}

/** The game's own address, from wherever it is served. */
export function homeOf(page: string): string {
  return new URL(new URL(page).pathname, page).href;
}

/** An address that starts this run at once, for anyone. */
export function linkTo(page: string, { seed, night }: { seed: string; night: number }): string {
  const query = new URLSearchParams({ seed, play: '1', ...(night > 1 && { night: String(night) }) });
  return `${homeOf(page)}?${query}`;
}

/** What was typed or pasted: a seed, or a link that names one and perhaps its Night. */
export function readSeed(typed: string): { seed: string; night: number | null } {
  const text = typed.trim();
  const query = new URLSearchParams(/^https?:\/\/[^\s?#]+(\?[^\s#]*)\S*$/.exec(text)?.[1]);
  const seed = query.get('seed');
  return seed ? { seed, night: Number(query.get('night')) || 1 } : { seed: text, night: null };
}
