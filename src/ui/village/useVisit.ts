import { useState } from 'preact/hooks';
import type { Service } from '../../content/index.ts';
import type { World } from '../../entities/index.ts';
import { useListener, useUi } from '../context.ts';

export function isInVillage({ run, place }: World): boolean {
  return run === null && place !== null;
}

/** Which of the village's menus is open. The game is paused meanwhile, so the hero cannot be steered. */
export interface Visit {
  service: Service | null;
  /** The hero walked up to it, so there is no pause menu beneath to go back to. */
  onFoot: boolean;
  open(service: Service): void;
  leave(): void;
}

const NOWHERE = { service: null, onFoot: false };

export function useVisit(): Visit {
  const { game } = useUi();
  const [where, setWhere] = useState<Pick<Visit, 'service' | 'onFoot'>>(NOWHERE);

  useListener(game.events, (events) => {
    for (const event of events) {
      if (event.type !== 'serviceOpened') continue;
      setWhere({ service: event.service, onFoot: true });
      game.setPaused(true);
    }
  });

  // Setting out, or retiring the last hero, leaves the village from inside a menu.
  useListener(game.commands, () => {
    if (!where.service || isInVillage(game.world) || !game.paused) return;
    setWhere(NOWHERE);
    game.setPaused(false);
  });

  return {
    ...where,
    open: (service) => setWhere({ service, onFoot: false }),
    leave() {
      setWhere(NOWHERE);
      game.setPaused(!where.onFoot);
    },
  };
}
