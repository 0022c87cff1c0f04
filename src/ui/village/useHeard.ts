import { useState } from 'preact/hooks';
import type { EventOf, EventType } from '../../entities/index.ts';
import { useListener, useUi } from '../context.ts';

/** `count` tells two like events apart: game time stands still in a menu. */
interface Heard<Type extends EventType> {
  event: EventOf<Type>;
  count: number;
}

/** The latest event of these types since the component appeared.  */
export function useHeard<Type extends EventType>(types: readonly Type[]): Heard<Type> | null {
  const { game } = useUi();
  const [heard, setHeard] = useState<Heard<Type> | null>(null);
  const isWanted = (event: { type: EventType }): event is EventOf<Type> => types.some((type) => type === event.type);
  useListener(game.events, (events) => {
    for (const event of events) {
      if (isWanted(event)) setHeard((before) => ({ event, count: (before?.count ?? 0) + 1 }));
    }
  });
  return heard;
}
