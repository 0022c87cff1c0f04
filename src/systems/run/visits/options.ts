import type { EventChoice, Option } from '../../../content/index.ts';
import { type Host, isHost, type Refusal } from '../../../entities/index.ts';
import { modifier } from '../../../rules/attributes.ts';
import { hitChance } from '../../../rules/dice.ts';
import { whyNotApply } from '../../cards/effects/index.ts';
import { holds } from '../../conditions.ts';
import { perkOf } from '../../home/hero/index.ts';
import type { Play } from '../../sim.ts';
import type { DeckWork } from '../growth/index.ts';
import { omenFacts, remembers } from './omens.ts';

/** An option as it stands for this hero now. `gold` is after any discount. */
export interface OpenOption extends Option {
  /** Its price in carried credits. */
  credits: number;
  /** It is there because of an earlier choice. */
  isRemembered: boolean;
  refusal: Refusal | null;
  /** What the player must choose a card of the deck for. */
  picks: DeckWork | null;
  /** With a roll: what is added to the die, and the chance that it passes, from 0 to 1. */
  odds: { bonus: number; chance: number } | null;
}

export function hostOf({ place, run }: Play): Host | undefined {
  return place.fixtures.filter(isHost).find(({ id }) => id === run.visit?.fixture);
}

type Written = Option & Partial<EventChoice> & { sold?: boolean };

function writtenOptions(play: Play, { kind, event, wares = [] }: Host): Written[] {
  const { content } = play;
  if (kind === 'campfire') return content.rules.visits.rest;
  if (event === undefined) return wares;
  const facts = omenFacts(play);
  return content.events.get(event).choices.filter(({ when }) => holds(when, facts));
}

function picksFor({ effects }: Option): DeckWork | null {
  if (effects.some(({ kind }) => kind === 'remove')) return 'remove';
  return effects.some((effect) => effect.kind === 'upgrade' && effect.chosen) ? 'upgrade' : null;
}

function oddsOf({ content, hero }: Play, { roll }: Option): OpenOption['odds'] {
  if (!roll) return null;
  const bonus = modifier(hero.attributes[roll.attribute]);
  return { bonus, chance: hitChance(bonus, roll.above, content.rules.combat.maxRerolls) };
}

export function optionsAt(play: Play, host: Host): OpenOption[] {
  const discount = host.kind === 'stall' ? perkOf(play, 'discountPercent') : 0;
  return writtenOptions(play, host).map(({ sold, credits = 0, when = [], ...option }) => {
    const gold = Math.max(0, Math.round((option.gold * (100 - discount)) / 100));
    const spent = (host.used && 'alreadyDone') || (sold && 'soldOut');
    const short = (gold > play.run.gold && 'notEnoughGold') || (credits > play.run.credits && 'notEnoughCarried');
    const refusal = spent || whyNotApply(play, option.effects) || short || null;
    return {
      ...option,
      gold,
      credits,
      isRemembered: remembers(when),
      refusal,
      picks: picksFor(option),
      odds: oddsOf(play, option),
    };
  });
}
