import { type CardFace, type Content, type Effect, testOf } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { faceOf } from '../../systems/queries/index.ts';
import type { Tip } from '../parts/Tooltip.tsx';
import { addSentence } from '../sentences.ts';
import { faceLines, joined } from './duelText.ts';

/** Of the keywords that have no icon of their own name. */
const ICONS = {
  roll: 'd20',
  replay: 'reroll',
  held: 'retain',
  lingers: 'echo',
  bellFull: 'bell',
  crowd: 'intent_summon',
  familiar: 'spirit',
  mark: 'binding',
};

type Keyword = 'block' | 'exhaust' | 'retain' | 'power' | 'mana' | 'shield' | keyof typeof ICONS;

function tipOf({ t }: Language, icon: string, name: string, text: string, amount?: number): Tip {
  return { icon, title: amount === undefined ? name : t('keyword.counted', { name, amount }), text };
}

export function keywordTip(language: Language, keyword: Keyword, amount?: number): Tip {
  const { t } = language;
  return tipOf(
    language,
    keyword in ICONS ? ICONS[keyword as keyof typeof ICONS] : keyword,
    t(`keyword.${keyword}.name`),
    t(`keyword.${keyword}.help`),
    amount,
  );
}

/** Its help is made from its duel face, a sentence for each thing that it does. */
export function statusTip(language: Language, content: Content, id: string, stacks?: number): Tip {
  const { t } = language;
  const { ends, duel } = content.statuses.get(id);
  const { dealtMultiplier, takenMultiplier, decay, leapShare, freezesAt, dooms, ...perStack } = duel;
  const status = t(`status.${id}`);
  const sentences = [
    ...Object.entries(perStack).map(([does, count]) => count > 0 && t(`statusHelp.${does}`, { count })),
    ...Object.entries({ dealt: dealtMultiplier, taken: takenMultiplier }).map(([side, multiplier]) => {
      const percent = Math.round(Math.abs(multiplier - 1) * 100);
      return percent > 0 && t(`statusHelp.${side}.${multiplier > 1 ? 'more' : 'less'}`, { percent });
    }),
    leapShare > 0 && t('statusHelp.leapShare', { percent: Math.round(100 * leapShare), status }),
    freezesAt > 0 &&
      t('statusHelp.freezesAt', { stacks: freezesAt, boss: freezesAt * content.rules.duel.bossFreezeMultiplier }),
    dooms && t('statusHelp.dooms'),
    ends && t('statusHelp.ends', { status: t(`status.${ends}`) }),
    decay > 0 ? t('statusHelp.decay', { decay }) : t('statusHelp.lasts'),
  ];
  return tipOf(language, id, status, sentences.reduce(addSentence, ''), stacks);
}

/** The keyword that explains a kind of effect, or a fact. */
const TERMS: Partial<Record<string, Keyword>> = {
  block: 'block',
  keepBlock: 'block',
  shield: 'shield',
  exhaust: 'exhaust',
  replay: 'replay',
  playEcho: 'replay',
  roll: 'roll',
  loadDie: 'roll',
  bellFull: 'bellFull',
  mark: 'mark',
  callFamiliar: 'familiar',
  spendFamiliar: 'familiar',
  familiarsPlayed: 'familiar',
  crowd: 'crowd',
  standsFor: 'crowd',
};

function termTips(language: Language, content: Content, effect: Effect): Tip[] {
  const when = testOf(effect) ?? [];
  const words = [effect.kind, ('per' in effect && effect.per) || '', ...when.map(({ fact }) => fact)];
  return [
    ...[effect, ...when].flatMap((each) =>
      'status' in each && each.status ? statusTip(language, content, each.status) : [],
    ),
    ...words.flatMap((word) => TERMS[word] ?? []).map((keyword) => keywordTip(language, keyword)),
  ];
}

/** One for each keyword that they use, and for each card that they make or give. */
export function effectTips(language: Language, content: Content, effects: readonly Effect[]): Tip[] {
  const all = effects.flatMap((effect): Effect[] => (effect.kind === 'later' ? effect.effects : [effect]));
  const terms = all.flatMap((effect) => termTips(language, content, effect));
  const made = all.flatMap(
    (effect) => (effect.kind === 'addCard' && effect.card) || (effect.kind === 'technique' && effect.id) || [],
  );
  return [
    ...terms.filter((tip, index) => terms.findIndex(({ icon }) => icon === tip.icon) === index),
    ...made.map((id) => {
      const face = faceOf({ content }, { id, level: 1 });
      const text = joined(faceLines(language, face));
      return { title: language.t(`card.${id}`), text: language.t('face.costing', { cost: face.cost, text }) };
    }),
  ];
}

export function faceTips(language: Language, content: Content, face: CardFace): Tip[] {
  const has = {
    power: face.type === 'Power',
    mana: face.mana > 0,
    retain: face.retain,
    exhaust: face.exhaust,
    held: face.held.length > 0,
    lingers: face.lingers,
  };
  const own = (['power', 'mana', 'held', 'retain', 'lingers', 'exhaust'] as const).filter((keyword) => has[keyword]);
  return [
    ...effectTips(language, content, [
      ...face.effects,
      ...face.held,
      ...face.triggers.flatMap(({ effects }) => effects),
    ]),
    ...own.map((keyword) => keywordTip(language, keyword)),
  ];
}
