import { maxLevelOf, WEAPON } from '../../content/index.ts';
import type { CommandOf, OfferChoice, Refusal } from '../../entities/index.ts';
import { pickWeighted, shuffled } from '../../rules/rng.ts';
import { ticks } from '../../rules/units.ts';
import { healQuarters, isAlive } from '../hero/index.ts';
import { emit, type Play } from '../sim.ts';
import { heldLevel, holdCard } from './build.ts';

type CardChoice = Exclude<OfferChoice, { kind: 'bounty' }>;

/** Every card that can still be raised, or has a free slot to go in. */
function growable({ content, run: { build } }: Play): CardChoice[] {
  const { slots } = content.rules.growth;
  const groups = [
    { kind: 'weapon', ids: [WEAPON], hasRoom: true },
    { kind: 'active', ids: content.actives.ids(), hasRoom: build.actives.length < slots.actives },
    { kind: 'passive', ids: content.passives.ids(), hasRoom: build.passives.length < slots.passives },
  ] as const;
  return groups.flatMap(({ kind, ids, hasRoom }) =>
    ids
      .map((id) => ({ kind, id, level: heldLevel(build, id) + 1 }))
      .filter(({ id, level }) => level <= maxLevelOf(content, id) && (level > 1 || hasRoom)),
  );
}

function rollOffer(play: Play): OfferChoice[] {
  const { offer, bounties } = play.content.rules.growth;
  const { lantern, rng } = play.run;
  const cards = growable(play);
  const chosen = cards.filter(({ id }) => lantern.spent === 0 && id === offer.firstIncludes);
  while (chosen.length < Math.min(offer.choices, cards.length)) {
    const left = cards.filter((card) => !chosen.includes(card));
    chosen.push(
      pickWeighted(rng.offers, left, ({ kind, level }) => (kind === 'active' && level > 1 ? offer.favouredWeight : 1)),
    );
  }
  const fillers: OfferChoice[] = [
    { kind: 'bounty', id: 'mend', amount: bounties.mendQuarters },
    { kind: 'bounty', id: 'purse', amount: bounties.purseCredits },
  ];
  return [...shuffled(rng.offers, chosen), ...fillers].slice(0, offer.choices);
}

/** A full lantern's choice waits for the room to be secured and for the hero to be on the ground. */
export function openOffer(play: Play): void {
  const { place, run } = play;
  const { lantern } = run;
  const isDue = lantern.filled > lantern.spent && !place.encounter && !run.duel && isAlive(play);
  lantern.readyTicks = isDue ? lantern.readyTicks + 1 : 0;
  if (!isDue || lantern.readyTicks < ticks(play.content.rules.growth.offer.delayMs)) return;
  if (!place.avatar.body.grounded) return;
  run.offer = rollOffer(play);
  emit(play, 'offerOpened', {});
}

export function chooseOffer(play: Play, { index }: CommandOf<'chooseOffer'>): Refusal | null {
  const { run } = play;
  const choice = run.offer?.[index];
  if (!choice) return 'noSuchChoice';
  run.offer = null;
  run.lantern.spent += 1;
  emit(play, 'offerChosen', { choice });
  if (choice.kind !== 'bounty') holdCard(play, choice.id, choice.level);
  else if (choice.id === 'mend') healQuarters(play, choice.amount);
  else run.credits += choice.amount;
  return null;
}
