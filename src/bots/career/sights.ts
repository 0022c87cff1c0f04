import type { GameEvent, World } from '../../entities/index.ts';

/** The cards, relics, monsters, events and regions that an event puts before the player. */
function shownBy(event: GameEvent, { place, run }: World): string[] {
  const host = () => place?.fixtures.find(({ id }) => id === run?.visit?.fixture);
  switch (event.type) {
    case 'actStarted':
      return [event.region];
    case 'windupStarted':
    case 'monsterDied':
    case 'bossAppeared':
      return [event.monster];
    case 'offerOpened':
      return event.choices.flatMap(({ kind, id }) => (kind === 'active' || kind === 'passive' ? id : []));
    case 'rewardOpened':
      return event.cards;
    case 'techniqueGained':
    case 'cardPlayed':
      return [event.card];
    case 'cardAwakened':
      return [event.awakening];
    case 'relicGained':
      return [event.relic];
    case 'relicsOffered':
      return event.relics;
    case 'visitStarted': {
      const { event: story, wares = [] } = host() ?? {};
      const goods = wares.filter(({ effects }) => effects.some(({ kind }) => kind === 'technique' || kind === 'relic'));
      return story ? [story] : goods.map(({ id }) => id);
    }
    default:
      return [];
  }
}

/** All that one player has been shown. */
export class Sights {
  private readonly seen = new Set<string>();
  private told = 0;

  note(event: GameEvent, world: World): void {
    for (const id of shownBy(event, world)) this.seen.add(id);
  }

  /** What is new since this was last asked. */
  takeNew(): string[] {
    const news = [...this.seen].slice(this.told);
    this.told = this.seen.size;
    return news;
  }
}
