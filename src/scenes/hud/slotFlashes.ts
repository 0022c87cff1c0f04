import type { Build, GameEvent } from '../../entities/index.ts';
import { afterglow } from '../paint/easing.ts';

const FLASH_MS = 600;

function flashedBy(event: GameEvent): string | null {
  switch (event.type) {
    case 'triggerFired':
      return event.source;
    case 'relicGained':
      return event.relic;
    case 'potionGained':
      return event.potion;
    case 'cardRaised':
    case 'cardAwakened':
      return event.card;
    default:
      return null;
  }
}

/** Which cards, relics and potions have just come, grown or done their work. */
export class SlotFlashes {
  private readonly flashedAt = new Map<string, number>();

  hear(event: GameEvent, build?: Build): void {
    const id = flashedBy(event);
    if (id) this.flashedAt.set(id, event.t);
    if (event.type !== 'dieExploded' && event.type !== 'echoHaste') return;
    for (const held of build?.actives ?? []) this.flashedAt.set(held.id, event.t);
  }

  /** 1 as it happens, falling to 0. */
  of(id: string, now: number): number {
    return afterglow(now - (this.flashedAt.get(id) ?? Number.NEGATIVE_INFINITY), FLASH_MS);
  }
}
