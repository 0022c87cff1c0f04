/** What an enemy's plate shows of rules and binding. */
import { type EnemyRule, intentsOf } from '../../content/index.ts';
import type { Duel, Enemy } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { ruleOf, type Seen, traitsOf } from '../../systems/queries/index.ts';
import { statusTip } from '../cards/keywords.ts';
import type { Tip } from '../parts/Tooltip.tsx';
import type { Badge } from './Badges.tsx';
import { ruleName, ruleText } from './ruleText.ts';

export interface ShownRule {
  rule: EnemyRule;
  name: string;
  text: string;
  /** How far it has counted, if it counts. */
  count: string;
}

export function nameOfRule(language: Language, { content }: Seen, { monster }: Pick<Enemy, 'monster'>): string {
  return ruleName(language, content.monsters.get(monster).enemyId);
}

export function shownRule(language: Language, seen: Seen, enemy: Enemy): ShownRule | undefined {
  const rule = ruleOf(seen, enemy);
  if (!rule) return undefined;
  const { every } = rule;
  return {
    rule,
    name: nameOfRule(language, seen, enemy),
    text: ruleText(language, rule, enemy.maxHp),
    count: every > 1 ? language.t('table.share', { part: enemy.ruleCount % every, whole: every }) : '',
  };
}

export function stunTip({ t }: Language): Tip {
  return { icon: 'stunned', title: t('duelRule.stunned.name'), text: t('duelRule.stunned.help') };
}

/** The rule, and then the words in it that the enemy's other tips do not explain. */
export function ruleTips(language: Language, seen: Seen, enemy: Enemy, { rule, name, text }: ShownRule): Tip[] {
  const intents = intentsOf(rule);
  const statuses = new Set(intents.flatMap((intent) => ('status' in intent && intent.status) || []));
  return [
    { icon: rule.icon, title: name, text },
    ...(!enemy.stunned && intents.some(({ kind }) => kind === 'Stun') ? [stunTip(language)] : []),
    ...[...statuses].flatMap((id) => (enemy.statuses[id] ? [] : statusTip(language, seen.content, id))),
  ];
}

export function markText({ t }: Language, { spare }: Enemy): string[] {
  return spare === null ? [] : [t('binding.help', { spare })];
}

/** The allies' rules that reach it, and the cards that it holds. */
export function ruleBadges(language: Language, seen: Seen, duel: Duel, enemy: Enemy): Badge[] {
  const { t } = language;
  const owners = new Set(traitsOf(seen, enemy).flatMap(({ owner }) => (owner.id === enemy.id ? [] : owner)));
  const reached = [...owners].flatMap((owner): Badge | [] => {
    const shown = shownRule(language, seen, owner);
    if (!shown) return [];
    const title = t('duelRule.reached', { rule: shown.name, monster: t(`monster.${owner.monster}`) });
    return {
      key: `rule of ${owner.id}`,
      picture: `icons/${shown.rule.icon}`,
      text: '',
      tip: { icon: shown.rule.icon, title, text: shown.text },
      flashesAt: (event) => event.type === 'traitHeld' && event.id === owner.id && event.target === enemy.id,
    };
  });
  const stolen = duel.exhaustPile
    .filter(({ uid }) => enemy.stolen.includes(uid))
    .map(({ uid, id }) => ({
      key: `stolen ${uid}`,
      picture: `cards/${id}`,
      text: '',
      tip: { icon: 'card_back', title: t(`card.${id}`), text: t('duelRule.stolen') },
    }));
  return [...reached, ...stolen];
}
