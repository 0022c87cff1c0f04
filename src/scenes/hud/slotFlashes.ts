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
  /** How often a card has risen or awakened. */
  growths = 0;
  private latestAt = Number.NEGATIVE_INFINITY;

  hear(event: GameEvent, build?: Build): void {
    const id = flashedBy(event);
    if (id) this.flash(id, event.t);
    if (event.type === 'cardRaised' || event.type === 'cardAwakened') this.growths++;
    if (event.type !== 'dieExploded' && event.type !== 'echoHaste') return;
    for (const held of build?.actives ?? []) this.flash(held.id, event.t);
  }

  isAnyLit(now: number): boolean {
    return now - this.latestAt < FLASH_MS;
  }

  /** 1 as it happens, falling to 0. */
  of(id: string, now: number): number {
    return afterglow(now - (this.flashedAt.get(id) ?? Number.NEGATIVE_INFINITY), FLASH_MS);
  }

  private flash(id: string, at: number): void {
    this.flashedAt.set(id, at);
    this.latestAt = at;
  }
}
