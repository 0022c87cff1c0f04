/** An enemy's rule in words, made from its data. */

import type { Condition, EnemyRule, EnemyTrait, RuleIntent, RuleTarget } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { conditionsText } from '../cards/conditionText.ts';
import { addSentence } from '../sentences.ts';

const SINGLE: readonly RuleTarget[] = ['self', 'weakest', 'leader'];

/** `enemyId` is the entry in enemies.json. */
export function ruleName(language: Language, enemyId: string): string {
  return language.has(`ruleName.${enemyId}`) ? language.t(`ruleName.${enemyId}`) : language.t('duelRule.name');
}

/** The tests that rules mostly make have words of their own. */
function conditionText(language: Language, condition: Condition): string {
  const { t } = language;
  if ('atLeast' in condition || 'atMost' in condition) {
    const { fact, atLeast, atMost } = condition;
    const status = 'status' in condition ? t(`status.${condition.status}`) : '';
    const key = `duelRule.if.${fact}-${atLeast === undefined ? `atMost-${atMost}` : `atLeast-${atLeast}`}`;
    if (language.has(key)) return t(key, { status });
  }
  return conditionsText(language, [condition]);
}

/** `count` makes a verb agree with `who`. */
function subjectOf({ t }: Language, to: RuleTarget) {
  return { who: t(`duelRule.who.${to}`), count: SINGLE.includes(to) ? 1 : 2 };
}

function ruleIntentText(language: Language, intent: RuleIntent): string {
  const { t } = language;
  const value = 'value' in intent ? intent.value : 1;
  const status = 'status' in intent && intent.status ? t(`status.${intent.status}`) : t('keyword.block.name');
  switch (intent.kind) {
    case 'Attack':
      return t('table.deed.Attack', { value, count: intent.times ?? 1 });
    case 'Weaken':
      return t('table.deed.Weaken', { value, status });
    case 'Summon':
      return t('table.deed.Summon', { value, monster: t(`monster.${intent.monster}`) });
    case 'Strip':
      return t(`duelRule.deed.${intent.keeps ? 'Take' : 'Strip'}`, { value, status });
    case 'Steal':
      return t(`duelRule.deed.Steal.${intent.from}`, { count: intent.most });
    case 'Drain':
    case 'Discard':
      return t(`duelRule.deed.${intent.kind}`, { count: value });
    case 'Clog':
      return t(`duelRule.deed.Clog.${intent.pile}`, { value, card: t(`card.${intent.card}`) });
    default:
      if (intent.to === 'hero') return t('duelRule.deed.HarmHero', { value });
      return t(`duelRule.deed.${intent.kind}`, { value, status, ...subjectOf(language, intent.to) });
  }
}

function traitText(language: Language, trait: EnemyTrait): string {
  const { t } = language;
  const value = 'value' in trait ? trait.value : 0;
  const isOther = (trait.kind === 'fury' && trait.perAlly) || (trait.kind === 'evade' && value > 1);
  const does = t(`duelRule.trait.${trait.kind}${isOther ? 'Many' : ''}`, { value, ...subjectOf(language, trait.to) });
  if (trait.when.length === 0) return does;
  return t('effect.when', {
    when: t('duelRule.while', { conditions: conditionsText(language, trait.when, conditionText) }),
    does,
  });
}

/** With the enemy's full HP, a share of it is given in points. */
function onceText(language: Language, when: readonly Condition[], maxHp?: number): string {
  const [first, ...others] = when;
  const percent = first?.fact === 'healthPercent' && others.length === 0 ? first.atMost : undefined;
  if (maxHp && percent) return language.t('duelRule.atHp', { hp: Math.floor((maxHp * percent) / 100) });
  return language.t('duelRule.once', { conditions: conditionsText(language, when, conditionText) });
}

type Clause = Pick<EnemyRule, 'on' | 'when' | 'intents'> & Partial<Pick<EnemyRule, 'every' | 'perTurn'>>;

function momentText(language: Language, { on, when, every = 1, perTurn }: Clause): string {
  const { t } = language;
  const type = when.find((condition) => condition.fact === 'cardType');
  const rest = when.filter((condition) => condition !== type);
  const counted = t(`duelRule.on.${type?.is ?? on}`, { count: every });
  const moment = perTurn ? t('duelRule.perTurn', { moment: counted }) : counted;
  return rest.length === 0
    ? moment
    : t('condition.if', { moment, conditions: conditionsText(language, rest, conditionText) });
}

export function ruleText(language: Language, rule: EnemyRule, maxHp?: number): string {
  const clauses = [...(rule.intents.length > 0 ? [rule] : []), ...rule.also].map((clause: Clause) =>
    language.t('effect.when', {
      when: clause.on ? momentText(language, clause) : onceText(language, clause.when, maxHp),
      does: clause.intents.map((intent) => ruleIntentText(language, intent)).reduce(addSentence, ''),
    }),
  );
  return [...rule.traits.map((trait) => traitText(language, trait)), ...clauses].reduce(addSentence, '');
}
