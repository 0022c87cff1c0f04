import {
  type CardFace,
  type Effect,
  type EffectOf,
  isSameTest,
  isSkippedAtBell,
  type Trigger,
  testOf,
} from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { addSentence } from '../sentences.ts';
import { momentText, testText } from './conditionText.ts';

/** One sentence of a card. `kind` is an effect's kind, `trigger`, `held`, `perk` or `keyword`. */
export interface Line {
  kind: string;
  text: string;
}

const NAMED_IN = { relic: 'relic', potion: 'potion', technique: 'card' };

/** A number as it is shown: alone, or as a change from what it was. */
export function changeText({ t }: Language, after: number, before: number | undefined): string {
  return before === undefined || before === after ? String(after) : t('face.change', { before, after });
}

export function joined(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).reduce(addSentence, '');
}

function sentences(language: Language, effects: readonly Effect[], before: readonly Effect[] = []): string {
  return joined(effectLines(language, effects, before));
}

function perText({ t }: Language, { per, status }: EffectOf<'damage' | 'block' | 'status'>): string {
  return per ? t(`effect.per.${per}`, { status: status ? t(`status.${status}`) : '' }) : '';
}

/** One effect as a sentence, without its conditions. With `earlier`, the same effect before a level or an upgrade, it shows what changes. */
export function effectText(language: Language, effect: Effect, earlier?: Effect): string {
  const { t } = language;
  if (effect.kind === 'later') {
    const does = sentences(language, effect.effects, earlier?.kind === 'later' ? earlier.effects : []);
    return t(effect.most ? 'effect.laterLimited' : 'effect.when', {
      when: t(`later.${effect.at}`),
      does,
      most: effect.most ?? 0,
    });
  }
  const before = earlier?.kind === effect.kind && 'amount' in earlier ? earlier.amount : undefined;
  const values = { amount: changeText(language, effect.amount, before), count: effect.amount };
  switch (effect.kind) {
    case 'damage': {
      const times = changeText(language, effect.times, earlier?.kind === 'damage' ? earlier.times : undefined);
      return t(`effect.${effect.per ? 'damagePer' : 'damage'}.${effect.to}`, {
        ...values,
        count: effect.times,
        times,
        per: perText(language, effect),
      });
    }
    case 'status':
      return t(`effect.${effect.per ? 'statusPer' : 'status'}.${effect.to}`, {
        ...values,
        status: t(`status.${effect.status}`),
        per: perText(language, effect),
      });
    case 'block':
      return t(effect.per ? 'effect.blockPer' : 'effect.block', { ...values, per: perText(language, effect) });
    case 'multiply':
    case 'spread':
      return t(`effect.${effect.kind}`, { ...values, status: t(`status.${effect.status}`) });
    case 'clear':
      return t(`effect.clear.${effect.to}`, {
        what: t(effect.status ? `status.${effect.status}` : 'keyword.block.name'),
      });
    case 'addCard':
      return t('effect.addCard', { ...values, name: t(`card.${effect.card}`) });
    case 'debuff':
      return t('effect.debuff', { name: t(`debuff.${effect.debuff}`) });
    case 'blast':
    case 'inflict':
    case 'rouse': {
      const radius = 'radius' in effect ? effect.radius : undefined;
      const reach = 'nearest' in effect && effect.nearest ? 'Nearest' : radius && 'Near';
      return t(`effect.${effect.kind}${reach || ''}`, {
        amount: effect.perAct ? t('effect.perAct', values) : values.amount,
        status: 'status' in effect ? t(`status.${effect.status}`) : '',
        radius: radius ?? 0,
      });
    }
    case 'upgrade':
      return t(effect.chosen ? 'effect.upgradeChosen' : 'effect.upgrade', values);
    case 'curse':
      return effect.id ? t('effect.curseNamed', { name: t(`card.${effect.id}`) }) : t('effect.curse', values);
    case 'relic':
    case 'potion':
    case 'technique':
      return effect.id
        ? t('effect.gain', { name: t(`${NAMED_IN[effect.kind]}.${effect.id}`) })
        : t(`effect.${effect.kind}`, values);
    default:
      return t(`effect.${effect.kind}`, values);
  }
}

function triggerText(language: Language, trigger: Trigger, before?: Trigger): string {
  const { t } = language;
  const moment = momentText(language, trigger, changeText(language, trigger.every, before?.every));
  const when = trigger.on === 'duelWon' || isSkippedAtBell(trigger) ? t('condition.notAtBell', { moment }) : moment;
  return t('effect.when', { when, does: sentences(language, trigger.effects, before?.effects) });
}

/** A line for each effect, but one for all in a row that have the same conditions. */
export function effectLines(language: Language, effects: readonly Effect[], before: readonly Effect[] = []): Line[] {
  const lines: Line[] = [];
  for (const [index, effect] of effects.entries()) {
    const [does, when, last] = [effectText(language, effect, before[index]), testOf(effect), lines.at(-1)];
    if (last && when && isSameTest(when, testOf(effects[index - 1]))) last.text += ` ${does}`;
    else
      lines.push({
        kind: effect.kind,
        text: when ? language.t('effect.when', { when: testText(language, when), does }) : does,
      });
  }
  return lines;
}

export function triggerLines(
  language: Language,
  triggers: readonly Trigger[],
  before: readonly Trigger[] = [],
): Line[] {
  return triggers.map((trigger, index) => ({ kind: 'trigger', text: triggerText(language, trigger, before[index]) }));
}

/** All that a duel face says but its energy. */
export function faceLines(language: Language, face: CardFace, before?: CardFace): Line[] {
  const { t } = language;
  const keywords = [
    face.mana > 0 && t('face.mana', { amount: changeText(language, face.mana, before?.mana) }),
    face.returns > 0 && t('face.returns', { count: face.returns }),
    face.retain && t('face.retain'),
    face.lingers && t('face.lingers'),
    face.exhaust && t('face.exhaust'),
  ].filter((text) => text !== false);
  return [
    ...effectLines(language, face.effects, before?.effects),
    ...triggerLines(language, face.triggers, before?.triggers),
    ...(face.held.length > 0
      ? [{ kind: 'held', text: t('face.held', { does: sentences(language, face.held, before?.held) }) }]
      : []),
    ...(keywords.length > 0 ? [{ kind: 'keyword', text: keywords.reduce(addSentence, '') }] : []),
  ];
}
