import type { Content } from './content.ts';
import { type Problems, refersTo } from './references.ts';
import type { Condition } from './schemas/conditions.ts';

const file = 'events.json';

function* checkWhen({ events, regions }: Content, place: string, when: readonly Condition[]): Problems {
  for (const condition of when) {
    if (condition.fact === 'region') yield* refersTo(file, place, condition.is, regions);
    if (condition.fact !== 'chose') continue;
    const [event = '', choice] = condition.is.split('.');
    yield* refersTo(file, place, event, events);
    if (events.find(event)?.choices.every(({ id }) => id !== choice))
      yield { file, place, cause: `the event "${event}" has no choice "${choice}"` };
  }
}

export function* checkEvents(content: Content): Problems {
  const events = content.events.entries();
  for (const [id, { when, choices }] of events) {
    yield* checkWhen(content, `${id}.when`, when);
    for (const choice of choices) yield* checkWhen(content, `${id}.${choice.id}.when`, choice.when);
  }
  if (events.length > 0 && events.every(([, { when }]) => when.length > 0))
    yield {
      file,
      place: 'top level',
      cause: 'one event at least must have no "when", so that every event room can be filled',
    };
}
