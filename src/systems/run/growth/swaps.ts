/** With all slots of a kind full, an offer may hold a new card in place of a held one, a level lower. */
import { maxLevelOf, nth, pairsOf } from '../../../content/index.ts';
import type { HeldCard, OfferChoice } from '../../../entities/index.ts';
import { emit, type Play } from '../../sim.ts';
import { heldLevel, holdCard, isUnlocked, slotsOf } from './build.ts';

export type Swap = Extract<OfferChoice, { kind: 'active' | 'passive' }> & { replaces: string };

function isInHeldPair({ content, run: { build } }: Play, id: string): boolean {
  return pairsOf(content, id).some(
    ({ active, passive }) => heldLevel(build, active) > 0 && heldLevel(build, passive) > 0,
  );
}

/** Hearts and room on the belt cannot be handed back. */
function givesForGood({ content }: Play, { id, level }: HeldCard): boolean {
  const { hearts, potionSlots } = nth(content.passives.get(id).levels, level).perks;
  return Boolean(hearts || potionSlots);
}

/** Half of a pair is asked for only if all are, and an awakened card never. */
function spare(play: Play, held: readonly HeldCard[]): readonly HeldCard[] {
  const unpaired = held.filter(({ id }) => !isInHeldPair(play, id));
  return unpaired.length > 0 ? unpaired : held;
}

export function swapsFor(play: Play): Swap[] {
  const { content } = play;
  const { build } = play.run;
  const slots = slotsOf(play);
  const groups = [
    {
      kind: 'active',
      ids: build.actives.length < slots.actives ? [] : content.actives.ids(),
      held: build.actives.filter(({ awakened }) => !awakened),
    },
    {
      kind: 'passive',
      ids: build.passives.length < slots.passives ? [] : content.passives.ids(),
      held: build.passives.filter((card) => !givesForGood(play, card)),
    },
  ] as const;
  return groups.flatMap(({ kind, ids, held }) => {
    const unheld = ids.filter((id) => heldLevel(build, id) === 0 && isUnlocked(play, id));
    return spare(play, held).flatMap(({ id: replaces, level }) =>
      unheld.map((id) => ({ kind, id, replaces, level: Math.max(1, Math.min(level - 1, maxLevelOf(content, id))) })),
    );
  });
}

export function swapCard(play: Play, { id, level, replaces }: Swap): void {
  const { build } = play.run;
  build.actives = build.actives.filter((held) => held.id !== replaces);
  build.passives = build.passives.filter((held) => held.id !== replaces);
  play.place.conjured = play.place.conjured.filter(({ card }) => card !== replaces);
  holdCard(play, id, level, { keepsDeck: true });
  emit(play, 'cardSwapped', { card: id, replaced: replaces });
}
