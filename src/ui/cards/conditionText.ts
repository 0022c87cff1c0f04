import { boundOf, type Condition, conditionKey, type Moment, triggerKey } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';

function conditionText({ t }: Language, condition: Condition): string {
  if (condition.fact === 'given') return t('condition.given', { status: t(`status.${condition.is}`) });
  if ('is' in condition) return t(`condition.${condition.fact}.${condition.is}`);
  const { atLeast, atMost = 0 } = condition;
  const fact = t(`condition.${condition.fact}`, {
    status: 'status' in condition ? t(`status.${condition.status}`) : '',
  });
  const value = t(condition.fact.endsWith('Percent') ? 'condition.percent' : 'condition.number', {
    value: atLeast ?? atMost,
  });
  return t(atLeast === undefined ? 'condition.atMost' : 'condition.atLeast', { fact, value });
}

export function conditionsText(language: Language, when: readonly Condition[], word = conditionText): string {
  const texts = when.map((condition) => word(language, condition));
  return texts.reduce((first, second) => language.t('condition.and', { first, second }));
}

/** What goes before an effect that has conditions. One alone may have short words of its own, as in "If it attacks". */
export function testText(language: Language, when: readonly Condition[]): string {
  const { t, has } = language;
  const [only, ...others] = when;
  if (only && others.length === 0) {
    const status = 'status' in only ? only.status : null;
    const key = conditionKey(only).replace(`-${status}-`, '-');
    const worded = [key, key.replace(/-[\d.]+$/, '')].find((each) => has(`test.${each}`));
    if (worded) return t(`test.${worded}`, { value: boundOf(only), status: status ? t(`status.${status}`) : '' });
  }
  return t('test.if', { conditions: conditionsText(language, when) });
}

/**
 * When a trigger or a monster's rule fires. A moment may have words of its own for its first conditions, as in "When you
 * play an Attack"; the rest are spelled out after it. `shown` is `every` as it is to be written.
 */
export function momentText(
  language: Language,
  { on, when, every }: { on: Moment; when: readonly Condition[]; every: number },
  shown = String(every),
): string {
  const [first, ...rest] = when;
  if (first?.fact === 'given' && rest.length === 0) {
    return language.t('moment.statusGiven-given', {
      count: every,
      every: shown,
      status: language.t(`status.${first.is}`),
    });
  }
  const keyWith = (count: number): string => `moment.${triggerKey({ on, when: when.slice(0, count) })}`;
  let worded = when.length;
  while (worded > 0 && !language.has(`${keyWith(worded)}_other`)) worded--;
  const moment = language.t(keyWith(worded), { count: every, every: shown });
  if (worded === when.length) return moment;
  return language.t('condition.if', { moment, conditions: conditionsText(language, when.slice(worded)) });
}
