import type { Content } from '../content/index.ts';
import type { SeenRoom, View } from './view.ts';
import { Appraiser } from './worth.ts';

/** To pick one of several is worth more than to be given one. */
const FOR_CHOOSING = 1.5;

function worthOfPrize(content: Content, view: View, { prize }: SeenRoom): number {
  if (prize === null) return 0;
  const { effects, otherwise, offers, offersTechniques } = content.prizes.get(prize);
  const appraiser = new Appraiser(content, view.resources());
  const chosen = appraiser.effects([
    { kind: 'raise', amount: offers },
    { kind: 'technique', amount: Number(offersTechniques) },
  ]);
  return chosen * FOR_CHOOSING + appraiser.effects(view.replacedPrizes().includes(prize) ? otherwise : effects);
}

/** Chooses one room of each fork by its prize, and keeps to that. */
export class Forks {
  private readonly passedOver = new Set<number>();

  constructor(private readonly content: Content) {}

  isPassedOver(view: View, room: SeenRoom): boolean {
    if (room.status !== 'waiting' || room.twin === null) return false;
    const twin = view.rooms.find(({ id }) => id === room.twin);
    if (twin?.status !== 'waiting' || this.passedOver.has(twin.id)) return false;
    if (!this.passedOver.has(room.id)) {
      const isWorse = worthOfPrize(this.content, view, room) < worthOfPrize(this.content, view, twin);
      this.passedOver.add(isWorse ? room.id : twin.id);
    }
    return this.passedOver.has(room.id);
  }
}
