/** A card's echo face in words, from the parts that `echoFaceOf` gives. They are short, to fit under a duel face. */

import type { Content } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { MS_PER_SECOND } from '../../rules/units.ts';
import type { EchoPart } from '../../systems/queries/index.ts';
import { addSentence } from '../sentences.ts';
import { conditionsText, testText } from './conditionText.ts';
import { changeText, type Line } from './duelText.ts';

export function inSeconds(ms: number): number {
  return Number((ms / MS_PER_SECOND).toFixed(2));
}

/** How long a stack lasts, for a status whose stacks are nothing but time. */
export function msPerStack({ statuses }: Content, status: string): number | undefined {
  const { stepMs, stepDamage, losesOneIn, freezesAt } = statuses.get(status).fight ?? {};
  return stepDamage || losesOneIn || freezesAt ? undefined : stepMs;
}

/** The number that a part shows. Time is in seconds. */
export function shownAmount(content: Content, part: EchoPart): number {
  const ms = part.kind === 'status' && !part.per ? msPerStack(content, part.status) : part.kind === 'haste' && 1;
  return ms ? inSeconds(part.amount * ms) : part.amount;
}

function shapeOf(part: EchoPart): string | undefined {
  return 'to' in part && part.to !== 'self' && part.kind !== 'clear' ? part.to : undefined;
}

/** A status that goes with the bolt or wave that its line has just named, its `shape`, does not name it again. */
function partText(language: Language, content: Content, part: EchoPart, shape: string, earlier?: EchoPart): string {
  const { t } = language;
  const before = earlier?.kind === part.kind ? earlier : undefined;
  const values = {
    amount: changeText(language, shownAmount(content, part), before && shownAmount(content, before)),
    status: 'status' in part && part.status ? t(`status.${part.status}`) : '',
  };
  const per = 'per' in part && part.per ? t(`echoFace.per.${part.per}`, values) : '';
  switch (part.kind) {
    case 'damage':
      return t(`echoFace.${part.per ? 'damagePer' : 'damage'}.${part.to}`, {
        ...values,
        count: part.times,
        times: changeText(language, part.times, before?.kind === 'damage' ? before.times : undefined),
        per,
      });
    case 'block':
      return t(per ? 'echoFace.blockPer' : 'echoFace.block', { ...values, per });
    case 'status': {
      const measure = msPerStack(content, part.status) ? 'timed' : 'stacks';
      return t(`echoFace.${per ? 'stacksPer' : measure}.${part.to === shape ? 'same' : part.to}`, { ...values, per });
    }
    case 'addCard':
      return t('echoFace.addCard', { ...values, name: t(`card.${part.card}`) });
    default:
      return t(`echoFace.${part.kind}`, { ...values, count: part.amount });
  }
}

/** Nothing for what comes on the card's beat in every round. */
function timingText(language: Language, { on, firstRound: round, once, every, when }: EchoPart): string {
  const { t } = language;
  const isPlain = on === 'beat' && every === 1;
  let moment = t(`echoFace.when.${on}`, { count: every });
  if (once) moment = t(round > 1 ? 'echoFace.when.onceLater' : 'echoFace.when.once', { round });
  else if (isPlain && round > 1) moment = t('echoFace.when.later', { round });
  else if (isPlain) return when.length > 0 ? testText(language, when) : '';
  const [first, ...others] = when;
  if (first?.fact === 'given' && others.length === 0)
    return t('echoFace.when.given', { status: t(`status.${first.is}`) });
  if (first?.fact === 'familiar' && first.is && others.length === 0 && every === 1) return t('echoFace.when.familiar');
  if (first?.fact === 'cardType' && others.length === 0 && every === 1) return t(`echoFace.when.${first.is}`);
  return when.length > 0 ? t('condition.if', { moment, conditions: conditionsText(language, when) }) : moment;
}

/** A line for each run of parts that come together. With `before`, the face at a lower level, it shows what changes. */
export function echoLines(
  language: Language,
  content: Content,
  parts: readonly EchoPart[],
  before: readonly EchoPart[] = [],
): Line[] {
  const { t } = language;
  if (parts.length === 0) return [{ kind: 'silent', text: t('echoFace.silent') }];
  const runs: { when: string; kind: string; shape: string; texts: string[] }[] = [];
  for (const [index, part] of parts.entries()) {
    const [when, last] = [timingText(language, part), runs.at(-1)];
    const run = last?.when === when ? last : { when, kind: part.kind, shape: 'target', texts: [] };
    if (run !== last) runs.push(run);
    run.texts.push(partText(language, content, part, run.shape, before[index]));
    run.shape = shapeOf(part) ?? run.shape;
  }
  return runs.map(({ when, kind, texts }) => {
    const does = texts.reduce(addSentence, '');
    return { kind, text: when ? t('effect.when', { when, does }) : does };
  });
}
