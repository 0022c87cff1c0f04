import type { Language } from '../../platform/language.ts';
import { meanOf } from '../../rules/dice.ts';
import type { HeroStats } from '../../systems/queries/index.ts';
import { damageText } from './itemText.ts';

export interface Change {
  name: string;
  before: string;
  after: string;
  verdict: 'better' | 'worse' | 'even';
}

interface Reading {
  text: string;
  /** More is better. */
  worth: number;
}

function readingsOf(language: Language, stats: HeroStats) {
  const { t } = language;
  const plain = (amount: number): Reading => ({ text: t('common.amount', { amount }), worth: amount });
  return {
    damage: {
      text: damageText(language, stats.damageRolls, stats.damageBonus),
      worth: stats.damageRolls.reduce((mean, roll) => mean + meanOf(roll), stats.damageBonus),
    },
    attackBonus: { text: t('gear.signed', { value: stats.attackBonus }), worth: stats.attackBonus },
    guard: plain(stats.guard),
    maxSpirit: plain(stats.maxSpirit),
    maxMana: plain(stats.maxMana),
    light: { text: t('gear.percent', { value: stats.light }), worth: stats.light },
  };
}

const COMPARED = ['damage', 'attackBonus', 'guard', 'maxSpirit', 'maxMana', 'light'] as const;

/** Each of the hero's numbers that differs. Dice are judged by their mean. */
export function changesBetween(language: Language, before: HeroStats, after: HeroStats): Change[] {
  const was = readingsOf(language, before);
  const will = readingsOf(language, after);
  return COMPARED.filter((stat) => was[stat].text !== will[stat].text).map((stat) => {
    const gain = will[stat].worth - was[stat].worth;
    const verdict = gain === 0 ? 'even' : gain > 0 ? 'better' : 'worse';
    return { name: language.t(`gear.stat.${stat}`), before: was[stat].text, after: will[stat].text, verdict };
  });
}
