import type { TableCard } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { echoOf, echoWorth, type Seen } from '../../systems/queries/index.ts';
import { addSentence } from '../sentences.ts';

/** Damage or block in a round, with the echo as it is and as it would be. */
export interface Measure {
  of: 'damage' | 'block';
  before: number;
  after: number;
}

/** With no cards the echo stays as it is. Block is left out if neither has any. */
export function compareEcho(seen: Seen, cards: readonly TableCard[]): Measure[] {
  const { content, world } = seen;
  const held = echoOf(seen);
  if (!held || !world.run) return [];
  const act = content.acts.get(world.run.act).number;
  const old = echoWorth(content, held.cards, act, held.isFaint);
  const next = cards.length > 0 ? echoWorth(content, cards, act) : old;
  return (['damage', 'block'] as const)
    .map((of) => ({ of, before: Math.round(old[of]), after: Math.round(next[of]) }))
    .filter(({ of, before, after }) => of === 'damage' || before + after > 0);
}

export function comparisonText({ t }: Language, measures: readonly Measure[]): string {
  return measures
    .map(({ of, before, after }) => t(`echo.${before === after ? 'worth' : 'compared'}.${of}`, { before, after }))
    .reduce(addSentence, '');
}

function cardNames({ t }: Language, cards: readonly Pick<TableCard, 'id'>[]): string[] {
  return cards.map(({ id }) => t(`card.${id}`));
}

/** For a screen reader: the echo that those cards would make, beside the one that is held. */
export function echoSummary(language: Language, seen: Seen, cards: readonly TableCard[]): string {
  const worth = comparisonText(language, compareEcho(seen, cards));
  if (cards.length > 0) return language.t('echo.new', { cards: cardNames(language, cards), worth });
  return language.t('echo.kept', { cards: cardNames(language, echoOf(seen)?.cards ?? []), worth });
}
