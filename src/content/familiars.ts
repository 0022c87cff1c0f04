import { Catalogue } from './catalogue.ts';
import type { Familiar } from './schemas/familiars.ts';

type Card = Omit<Familiar, 'monster'>;

/** A familiar is dealt, upgraded and saved as any other card is. */
export function withFamiliars(cards: Catalogue<Card>, familiars: Catalogue<Familiar>): Catalogue<Card> {
  const faces = familiars.entries().map(([id, { monster: _, ...card }]) => [id, { ...card, familiar: true }] as const);
  return new Catalogue('card', [...cards.entries(), ...faces]);
}

/** The id of the card that binding this kind of monster offers. */
export function familiarOf({ familiars }: { familiars: Catalogue<Familiar> }, monster: string): string | undefined {
  return familiars.ids().find((id) => familiars.get(id).monster === monster);
}
