import type { Duel, GameEvent } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import type { Seen } from '../../systems/queries/index.ts';
import { markText, nameOfRule, shownRule } from '../duel/enemyRules.ts';

type Namer = (id: number) => string;

/** Each enemy's rule and mark, said once as the duel opens. */
export function openingRuleLines(language: Language, seen: Seen, { enemies }: Duel, name: Namer): string[] {
  return enemies.flatMap((enemy) => {
    const shown = shownRule(language, seen, enemy);
    const texts = [
      ...(shown ? [language.t('table.named', { name: shown.name, text: shown.text })] : []),
      ...markText(language, enemy),
    ];
    return texts.length > 0 ? language.t('table.named', { name: name(enemy.id), text: texts.join(' ') }) : [];
  });
}

/** What enemies' rules and binding do. */
export function ruleLines(language: Language, seen: Seen, duel: Duel, event: GameEvent, name: Namer): string | [] {
  const { t } = language;
  switch (event.type) {
    case 'ruleFired':
    case 'traitHeld': {
      const owner = duel.enemies.find(({ id }) => id === event.id);
      return owner ? t('duelRule.spoken.fired', { name: name(owner.id), rule: nameOfRule(language, seen, owner) }) : [];
    }
    case 'enemyHealed':
      return t('duelRule.spoken.enemyHealed', { name: name(event.id), amount: event.amount });
    case 'enemyStunned':
    case 'actionLost':
    case 'monsterBound':
      return t(`duelRule.spoken.${event.type}`, { name: name(event.id) });
    case 'cardMoved':
      return t(`duelRule.spoken.${event.how}`, { card: t(`card.${event.card}`) });
    case 'fighterStripped': {
      const { target, amount } = event;
      const key = { block: 'keyword.block.name', energy: 'table.energy.name' }[event.what] ?? `status.${event.what}`;
      const what = t(key);
      return target === 'hero'
        ? t('duelRule.spoken.heroLoses', { amount, what })
        : t('duelRule.spoken.foeLoses', { name: name(target), amount, what });
    }
    default:
      return [];
  }
}
