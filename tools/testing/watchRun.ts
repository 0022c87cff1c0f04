import { playRun, type RunOptions } from '../../src/bots/index.ts';
import type { EventType, GameEvent } from '../../src/entities/index.ts';
import { content } from './content.ts';

/** Plays a run, with `skilled` unless told otherwise. `all` gives its events of one type. */
export function watchRun(options: Omit<RunOptions, 'bot'> & Partial<RunOptions>, played = content) {
  const events: GameEvent[] = [];
  const result = playRun(played, { bot: 'skilled', ...options, onEvent: (event) => events.push(event) });
  return { ...result, all: (wanted: EventType) => events.filter(({ type }) => type === wanted) };
}
