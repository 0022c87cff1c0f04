import { type Content, type EnemyRule, type Intent, STATUSES } from '../../content/index.ts';
import type { Duel, Enemy, Fighter, GameEvent, Pending } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { enemyRuleOf } from '../../systems/queries/index.ts';
import { cardName } from '../cards/DeckCard.tsx';
import { effectLines, effectText, joined, triggerLines } from '../cards/duelText.ts';
import { keywordTip } from '../cards/keywords.ts';
import type { Ui } from '../context.ts';
import type { Tip } from '../parts/Tooltip.tsx';
import { firedBy } from './useFlash.ts';

/** Something that holds for a fighter: a small picture over its head, and a tip. */
export interface Mark {
  key: string;
  picture: string;
  text: string;
  tip: Tip;
  flashesAt?(event: GameEvent): boolean;
}

export function intentIcon({ kind }: Intent): string {
  return `intent_${kind.toLowerCase()}`;
}

function timesOf(intent: Intent): number {
  return intent.kind === 'Attack' ? (intent.times ?? 1) : 1;
}

export function intentNumber({ t }: Language, intent: Intent): string {
  const times = timesOf(intent);
  return times > 1 ? t('table.hits', { value: intent.value, times }) : String(intent.value);
}

/** As an `intent` it is yet to come; as a `deed` it is what a rule does. */
export function intentText({ t }: Language, intent: Intent, voice: 'intent' | 'deed' = 'intent'): string {
  return t(`table.${voice}.${intent.kind}`, {
    value: intent.value,
    count: timesOf(intent),
    status: intent.kind === 'Weaken' ? t(`keyword.${intent.status}.name`) : '',
    monster: intent.kind === 'Summon' ? t(`monster.${intent.monster}`) : '',
  });
}

/** The keyword that an intent uses, unless the enemy's own tips explain it already. */
export function intentTips(language: Language, content: Content, intent: Intent, enemy: Enemy): Tip[] {
  const keyword = (intent.kind === 'Weaken' && intent.status) || (intent.kind === 'Strengthen' && 'strength');
  return keyword && !enemy.statuses[keyword] ? [keywordTip(language, content, keyword)] : [];
}

function iconMark(icon: string, text: string, tip: Tip, flashesAt?: Mark['flashesAt']): Mark {
  return { key: icon, picture: `icons/${icon}`, text, tip: { ...tip, icon }, flashesAt };
}

function statusMarks(ui: Ui, { statuses }: Fighter): Mark[] {
  return STATUSES.flatMap((status) => {
    const amount = statuses[status];
    return amount ? iconMark(status, String(amount), keywordTip(ui, ui.game.content, status, amount)) : [];
  });
}

export function ruleMark(language: Language, { on, every, intents }: EnemyRule, enemy: Enemy): Mark {
  const { t } = language;
  const when =
    on === 'halfHp'
      ? t('table.rule.halfHp', { hp: Math.floor(enemy.maxHp / 2) })
      : t(`moment.${on}`, { count: every, every });
  const does = intents.map((intent) => intentText(language, intent, 'deed')).join(' ');
  const share = { part: enemy.ruleCount % every, whole: every };
  return iconMark(
    'rule',
    every > 1 ? t('table.share', share) : '',
    {
      title: every > 1 ? t('table.rule.counted', share) : t('table.rule.name'),
      text: t('effect.when', { when, does }),
    },
    (event) => event.type === 'ruleFired' && event.id === enemy.id,
  );
}

export function enemyMarks(ui: Ui, duel: Duel, enemy: Enemy): Mark[] {
  const { t, game } = ui;
  const rule = enemyRuleOf(game, enemy);
  const isRuleLive = rule && !(rule.on === 'halfHp' && enemy.ruleCount > 0);
  const does = effectText(ui, { kind: 'quarters', amount: game.content.rules.duel.bell.quartersEach });
  const bell = { title: t('table.bell.name'), text: t('table.bell.help', { does }) };
  return [
    ...(isRuleLive ? [ruleMark(ui, rule, enemy)] : []),
    ...(duel.kind === 'bell' && !enemy.minion ? [iconMark('heart_1', '', bell)] : []),
    ...statusMarks(ui, enemy),
  ];
}

function pendingMark(ui: Ui, { at, effects }: Pending, index: number): Mark {
  const [first] = effects;
  const tip = { title: ui.t(`later.${at}`), text: joined(effectLines(ui, effects)) };
  return { ...iconMark('later', first && 'amount' in first ? String(first.amount) : '', tip), key: `later ${index}` };
}

/** Copies of one Power share a mark. */
function powerMarks(ui: Ui, { powers }: Duel): Mark[] {
  const names = powers.map(({ card }) => cardName(ui, card));
  return powers.flatMap((power, index) => {
    const name = cardName(ui, power.card);
    if (names.indexOf(name) < index) return [];
    const copies = names.filter((other) => other === name).length;
    const text = copies > 1 ? ui.t('face.copies', { copies }) : '';
    const title = ui.t('keyword.counted', { name, amount: text });
    const tip = { icon: 'power', title, text: joined(triggerLines(ui, power.triggers)) };
    return { key: name, picture: `cards/${power.card.id}`, text, tip, flashesAt: firedBy(power.card.id) };
  });
}

export function heroMarks(ui: Ui, duel: Duel): Mark[] {
  const pending = ui.game.world.run?.pending.filter(({ at }) => at === 'turnStart') ?? [];
  return [
    ...statusMarks(ui, duel.hero),
    ...powerMarks(ui, duel),
    ...pending.map((each, index) => pendingMark(ui, each, index)),
  ];
}

export function markTips(ui: Ui, { block }: Fighter, marks: readonly Mark[]): Tip[] {
  return [...(block > 0 ? [keywordTip(ui, ui.game.content, 'block', block)] : []), ...marks.map(({ tip }) => tip)];
}
