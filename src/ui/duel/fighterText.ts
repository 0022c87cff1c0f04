import { type Content, type Intent, maskIconOf } from '../../content/index.ts';
import type { Duel, Enemy, Fighter, Pending } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { clamp } from '../../rules/geometry.ts';
import { QUARTERS_PER_HEART } from '../../rules/units.ts';
import { faceOf, type masksOf } from '../../systems/queries/index.ts';
import { cardName } from '../cards/DeckCard.tsx';
import { effectLines, effectText, joined, triggerLines } from '../cards/duelText.ts';
import { keywordTip, statusTip } from '../cards/keywords.ts';
import type { Ui } from '../context.ts';
import type { Tip } from '../parts/Tooltip.tsx';
import type { Badge } from './Badges.tsx';
import { ruleBadges } from './enemyRules.ts';
import { firedBy } from './useFlash.ts';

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

/** As an `intent` it is yet to come; as a `deed` it is a step of a pattern. */
export function intentText({ t }: Language, intent: Intent, voice: 'intent' | 'deed' = 'intent'): string {
  return t(`table.${voice}.${intent.kind}`, {
    value: intent.value,
    count: timesOf(intent),
    status: 'status' in intent ? t(`status.${intent.status}`) : '',
    monster: intent.kind === 'Summon' ? t(`monster.${intent.monster}`) : '',
  });
}

/** The status that an intent uses, unless the enemy's own tips explain it already. */
export function intentTips(language: Language, content: Content, intent: Intent, enemy: Enemy): Tip[] {
  return 'status' in intent && !enemy.statuses[intent.status] ? [statusTip(language, content, intent.status)] : [];
}

export type Mask = ReturnType<typeof masksOf>[number];

export function maskTip({ t }: Language, content: Content, mask: Mask): Tip {
  const { cracked, dodges, needed } = mask;
  const state = cracked ? 'cracked' : 'whole';
  const percent = Math.round(content.rules.bell.masks.intentLoss * 100);
  return {
    icon: maskIconOf(content, mask.attack),
    title: t(`ring.mask.${state}.name`),
    text: t(`ring.mask.${state}.help`, { dodges, needed, percent }),
  };
}

function iconBadge(icon: string, text: string, tip: Tip, flashesAt?: Badge['flashesAt']): Badge {
  return { key: icon, picture: `icons/${icon}`, text, tip: { ...tip, icon }, flashesAt };
}

function statusBadges(ui: Ui, { statuses }: Fighter): Badge[] {
  const { content } = ui.game;
  return content.statuses.ids().flatMap((status) => {
    const stacks = statuses[status];
    return stacks ? iconBadge(status, String(stacks), statusTip(ui, content, status, stacks)) : [];
  });
}

export function enemyBadges(ui: Ui, duel: Duel, enemy: Enemy): Badge[] {
  const { t, game } = ui;
  const { fromGroup, quarters } = game.content.rules.bell.mending;
  const does = effectText(ui, { kind: 'quarters', amount: quarters });
  const bell = { title: t('ring.mends.name', { fromGroup }), text: t('ring.mends.help', { does }) };
  return [
    ...ruleBadges(ui, game, duel, enemy),
    ...(duel.kind === 'bell' && enemy.standsFor.length >= fromGroup
      ? [iconBadge(`heart_${clamp(quarters, 0, QUARTERS_PER_HEART)}`, '', bell)]
      : []),
    ...statusBadges(ui, enemy),
  ];
}

function pendingBadge(ui: Ui, { at, effects }: Pending, index: number): Badge {
  const [first] = effects;
  const tip = { title: ui.t(`later.${at}`), text: joined(effectLines(ui, effects)) };
  return { ...iconBadge('later', first && 'amount' in first ? String(first.amount) : '', tip), key: `later ${index}` };
}

/** Copies of one Power share a badge. */
function powerBadges(ui: Ui, { powers }: Duel): Badge[] {
  const names = powers.map((card) => cardName(ui, card));
  return powers.flatMap((power, index) => {
    const name = cardName(ui, power);
    if (names.indexOf(name) < index) return [];
    const copies = names.filter((other) => other === name).length;
    const text = copies > 1 ? ui.t('face.copies', { copies }) : '';
    const title = ui.t('keyword.counted', { name, amount: text });
    const tip = { icon: 'power', title, text: joined(triggerLines(ui, faceOf(ui.game, power).triggers)) };
    return { key: name, picture: `cards/${power.id}`, text, tip, flashesAt: firedBy(power.id) };
  });
}

export function heroBadges(ui: Ui, duel: Duel): Badge[] {
  const pending = ui.game.world.run?.pending.filter(({ at }) => at === 'turnStart') ?? [];
  return [
    ...statusBadges(ui, duel.hero),
    ...powerBadges(ui, duel),
    ...pending.map((each, index) => pendingBadge(ui, each, index)),
  ];
}

export function badgeTips(ui: Ui, { block }: Fighter, badges: readonly Badge[]): Tip[] {
  return [...(block > 0 ? [keywordTip(ui, 'block', block)] : []), ...badges.map(({ tip }) => tip)];
}
