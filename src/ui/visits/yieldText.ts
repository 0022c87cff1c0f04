import type { Content, Effect } from '../../content/index.ts';
import type { Change, Shortfall } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import type { OpenOption, Yield } from '../../systems/queries/index.ts';
import { effectLines, effectText, joined } from '../cards/duelText.ts';
import { nameOf } from '../codex/things.ts';
import { addSentence } from '../sentences.ts';

const PRICES: readonly Effect['kind'][] = ['loseSpirit', 'loseQuarters', 'curse'];

/** Why less comes than was promised. */
export function shortfallText({ t }: Language, { kind, promised, amount }: Shortfall): string {
  return amount === 0 ? t(`shortfall.none.${kind}`) : t(`shortfall.some.${kind}`, { promised, amount });
}

export function warningsOf(language: Language, yields: readonly Yield[]): string {
  return yields
    .flatMap(({ shortfall }) => (shortfall ? shortfallText(language, shortfall) : []))
    .reduce(addSentence, '');
}

function yieldText(language: Language, { effect, amount }: Yield): string {
  if (effect.kind === 'later') return effectText(language, effect);
  if (effect.kind === 'quarters' && amount < effect.amount) return language.t('visit.mendAll');
  return effectText(language, effect.kind === 'healPercent' ? { kind: 'heal', amount } : { ...effect, amount });
}

/** Each effect at the amount that it comes to, leaving out those that come to nothing. */
export function yieldsText(language: Language, yields: readonly Yield[]): string {
  return yields.flatMap((each) => (each.amount > 0 ? yieldText(language, each) : [])).reduce(addSentence, '');
}

/** Whether something was promised, and nothing would come but a price. */
export function isForNothing(yields: readonly Yield[]): boolean {
  const gains = yields.filter(({ effect: { kind } }) => !PRICES.includes(kind));
  return gains.length > 0 && gains.every(({ amount }) => amount === 0);
}

/** Why a choice cannot be made. The rules give one reason for all that is wrong with the deck; this says which. */
export function refusalText({ t }: Language, { rules }: Content, { refusal, picks, effects }: OpenOption): string {
  if (refusal !== 'noFitCard') return refusal ? t(`refusal.${refusal}`) : '';
  if (picks === 'remove') return t('visit.leastDeck', { least: rules.duel.leastDeck });
  return effects.some(({ kind }) => kind === 'raise') ? t('shortfall.none.raise') : t('shortfall.none.upgrade');
}

/** One thing that happened, as a sentence. */
export function happenedText(language: Language, content: Content, change: Change): string {
  const { t } = language;
  if (change.kind === 'later')
    return t('effect.when', { when: t(`later.${change.at}`), does: joined(effectLines(language, change.effects)) });
  if ('amount' in change) return t(`happened.${change.kind}`, { count: change.amount });
  const name = change.kind === 'debuff' ? t(`debuff.${change.id}`) : nameOf(language, content, change.id);
  return t(`happened.${change.kind}`, { ...change, name });
}
