/** How a thinking player builds: toward awakenings, and otherwise by what is printed. */
import { type Content, nth, type Plan, pairsOf } from '../content/index.ts';
import type { Build, Command, HeldCard, OfferChoice } from '../entities/index.ts';
import { minBy } from '../rules/geometry.ts';
import { QUARTERS_PER_HEART } from '../rules/units.ts';
import { worthOfTechnique } from './draft.ts';
import { worthOfEcho } from './duel/bellJudge.ts';
import { worthOfRelic } from './relicWorth.ts';
import type { View } from './view.ts';
import { Appraiser } from './worth.ts';

/** Only the order matters, and where `reroll` and `skip` fall in it. */
const RANK = {
  secondHeart: 20,
  secondActive: 10,
  pair: 7,
  newActive: 6.5,
  weapon: 6,
  activeLevel: 5.5,
  reroll: 5,
  mend: 4.5,
  passiveLevel: 4,
  newPassive: 3,
  bounty: 2,
  skip: 1,
  /** A passive that would take the slot that an awakening needs. */
  inTheWay: 0,
};
/** What an active gains by having its pair, and by each level. */
const BONUS = { paired: 3, level: 0.6 };

function isPaired(content: Content, active: string, passives: readonly { id: string }[]): boolean {
  return pairsOf(content, active).some(({ passive }) => passives.some(({ id }) => id === passive));
}

function rankOfActive(content: Content, { actives, passives }: Build, id: string, level: number): number {
  const paired = isPaired(content, id, passives) ? BONUS.paired : 0;
  if (level === 1) return (actives.length < 2 ? RANK.secondActive : RANK.newActive) + paired / 2;
  const mayAwaken = paired > 0 || passives.length < content.rules.growth.slots.passives;
  return RANK.activeLevel + (mayAwaken ? paired + level * BONUS.level : 0);
}

function rankOfPassive(content: Content, { build, quarters }: View, id: string, level: number): number {
  const { perks } = nth(content.passives.get(id).levels, level);
  if (perks.hearts && quarters <= QUARTERS_PER_HEART) return RANK.secondHeart;
  if (level > 1) return perks.hearts ? RANK.weapon : RANK.passiveLevel;
  const unpaired = build.actives.filter((held) => !held.awakened && !isPaired(content, held.id, build.passives));
  const partner = unpaired.find((held) => isPaired(content, held.id, [{ id }]));
  if (partner) return RANK.pair + partner.level;
  const spareSlots = content.rules.growth.slots.passives - build.passives.length - unpaired.length;
  return spareSlots > 0 ? RANK.newPassive : RANK.inTheWay;
}

/** What a card adds to a build: its levels, and its half of a pair that has yet to awaken, or has. */
function standingOf(content: Content, { actives, passives }: Build, { id, level }: HeldCard): number {
  const partners = content.passives.has(id)
    ? actives.filter(
        (held) =>
          isPaired(content, held.id, [{ id }]) &&
          !isPaired(
            content,
            held.id,
            passives.filter((other) => other.id !== id),
          ),
      )
    : actives.filter((held) => held.id === id && isPaired(content, id, passives));
  return level * BONUS.level + Math.max(0, ...partners.map((held) => BONUS.paired + held.level * BONUS.level));
}

/** A swap is made for a pair, or not at all. */
function rankOfSwap(content: Content, build: Build, card: HeldCard, replaces: string): number {
  const old = [...build.actives, ...build.passives].find(({ id }) => id === replaces);
  if (!old) return RANK.inTheWay;
  const actives = build.actives.map((held) => (held === old ? { ...held, ...card } : held));
  const passives = build.passives.map((held) => (held === old ? card : held));
  const gain = standingOf(content, { ...build, actives, passives }, card) - standingOf(content, build, old);
  return gain > 0 ? RANK.reroll + gain : RANK.inTheWay;
}

function rankOf(content: Content, view: View, choice: OfferChoice): number {
  if (choice.kind === 'bounty')
    return choice.id === 'mend' && view.quarters < view.maxQuarters ? RANK.mend : RANK.bounty;
  if (choice.kind === 'weapon') return RANK.weapon;
  if (choice.replaces) return rankOfSwap(content, view.build, { id: choice.id, level: choice.level }, choice.replaces);
  if (choice.kind === 'active') return rankOfActive(content, view.build, choice.id, choice.level);
  return rankOfPassive(content, view, choice.id, choice.level);
}

/** The place and worth of the best of these. */
export function bestOf<Choice>(
  choices: readonly Choice[],
  worthOf: (choice: Choice) => number,
): { index: number; worth: number } {
  const all = choices.map((choice, index) => ({ index, worth: worthOf(choice) }));
  return minBy(all, ({ worth }) => -worth) ?? { index: 0, worth: Number.NEGATIVE_INFINITY };
}

export function answerOffer(content: Content, view: View): Command {
  const { index, worth } = bestOf(view.offer, (choice) => rankOf(content, view, choice));
  if (worth < RANK.reroll && view.canReroll()) return { type: 'rerollOffer' };
  return worth < RANK.skip ? { type: 'skipOffer' } : { type: 'chooseOffer', index };
}

export function prefersOfferedEcho(content: Content, { rewardEcho, act, resources }: View): boolean {
  if (!rewardEcho) return false;
  const { cards, isFaint } = resources().echo;
  return worthOfEcho(content, act, rewardEcho) > worthOfEcho(content, act, cards, isFaint);
}

/** None, if the deck is better without. */
export function answerReward(content: Content, view: View, plan?: Plan): Command {
  const resources = view.resources();
  const { index, worth } = bestOf(view.reward, (id) => worthOfTechnique(content, resources, id, plan));
  return { type: 'chooseReward', index: worth > 0 ? index : null };
}

/** None, if each costs more than it gives. */
export function answerRelics(content: Content, view: View): Command {
  const appraiser = new Appraiser(content, view.resources());
  const { index, worth } = bestOf(view.relicOffer, (id) => worthOfRelic(appraiser, content.relics.get(id)));
  return { type: 'chooseRelic', index: worth > 0 ? index : null };
}
