/** What a run was offered, and what it took. */
import type { GameEvent, OfferChoice, World } from '../../src/entities/index.ts';

/** A card that is not held, be it for a free slot or as a swap. */
function isNew(choice: OfferChoice, { run }: World): boolean {
  if (choice.kind === 'bounty' || choice.kind === 'weapon' || !run) return false;
  return ![...run.build.actives, ...run.build.passives].some(({ id }) => id === choice.id);
}

export class Growth {
  /** By card, in the lantern's offers and among the techniques that duels and prizes leave. */
  readonly cards: Record<string, { offered: number; picked: number }> = {};
  /** The lantern's, as they first opened. */
  readonly offers: { act: number; holdsNew: boolean }[] = [];
  readonly relics: string[] = [];
  private act = 0;

  hear(event: GameEvent, world: World): void {
    switch (event.type) {
      case 'actStarted':
        this.act = event.act;
        break;
      case 'rewardOpened':
        for (const card of event.cards) this.count(card, 'offered');
        break;
      case 'rewardChosen':
        if (event.card !== null) this.count(event.card, 'picked');
        break;
      case 'offerOpened':
        this.offers.push({ act: this.act, holdsNew: event.choices.some((choice) => isNew(choice, world)) });
        this.countOffer(world);
        break;
      case 'offerRerolled':
        this.countOffer(world);
        break;
      case 'offerChosen':
        if (event.choice.kind !== 'bounty') this.count(event.choice.id, 'picked');
        break;
      case 'relicGained':
        this.relics.push(event.relic);
    }
  }

  private countOffer({ run }: World): void {
    for (const { kind, id } of run?.offer ?? []) if (kind !== 'bounty') this.count(id, 'offered');
  }

  private count(card: string, what: 'offered' | 'picked'): void {
    this.cards[card] ??= { offered: 0, picked: 0 };
    this.cards[card][what] += 1;
  }
}
