import type { Content } from '../../content/index.ts';
import type { GameEvent } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { potionTips, relicTips } from '../cards/boonText.ts';
import { namesOf } from '../descent/descent.ts';
import { bossBeatenText } from '../descent/descentText.ts';
import { prizeWonText } from '../descent/prizeText.ts';
import { ruleEventText } from '../descent/roomRuleText.ts';
import { debuffText, itemName } from '../items/itemText.ts';

/** The line for an event that data/messages.json lists. `key` is what interacts, or null on a touch screen. */
export function messageText(
  language: Language,
  content: Content,
  event: GameEvent,
  key: string | null,
  route: readonly string[] = [],
): string {
  const { t } = language;
  switch (event.type) {
    case 'commandRefused':
      return t(`refusal.${event.reason}`);
    case 'exitOpened':
      return t(`message.exitOpened.${event.reason}`);
    case 'actStarted':
      return t('message.actStarted', { number: event.act, ...namesOf(language, event) });
    case 'bossAppeared':
    case 'bossEnraged': {
      const line = event.type === 'bossAppeared' ? 'asks' : `phase${event.phase}`;
      const own = `boss.${event.monster}.${line}`;
      return language.has(own) ? t(own) : t(`message.${event.type}`, { boss: t(`monster.${event.monster}`) });
    }
    case 'bossBeaten':
      return bossBeatenText(language, content, event, route);
    case 'roomSecured':
      return t(`message.roomSecured.${key === null ? 'touch' : 'keys'}`, { count: event.boxes, key: key ?? '' });
    case 'boxOpened':
    case 'purseLeft':
      return t(`message.${event.type}`, { credits: event.credits });
    case 'levelGained':
      return t('message.levelGained', { level: event.level, hp: event.hp });
    case 'cardRaised':
      return t('message.cardRaised', { card: t(`card.${event.card}`), level: event.level });
    case 'prizeWon':
      return prizeWonText(language, content, event);
    case 'roomRuleBegan':
    case 'roomRuleKept':
    case 'roomRuleBroken':
      return ruleEventText(language, content, event);
    case 'wagerSettled':
      return t(event.won ? 'wager.won' : 'wager.lost', { roll: event.roll, credits: event.credits });
    case 'cardSwapped':
      return t('message.cardSwapped', { card: t(`card.${event.card}`), replaced: t(`card.${event.replaced}`) });
    case 'cardUpgraded':
      return t('message.cardUpgraded', { card: t(`card.${event.card}`) });
    case 'relicGained':
      return t('message.relicGained', { ...relicTips(language, content, event.relic)[0] });
    case 'potionGained':
      return t('message.potionGained', { ...potionTips(language, content, event.potion)[0] });
    case 'personFound':
    case 'personFreed':
    case 'personRescued': {
      const place = t(`village.service.${content.wanderers.get(event.person).service}.name`);
      return t(`message.${event.type}`, { person: t(`person.${event.person}`), place });
    }
    case 'milestoneReached':
      return t('message.milestoneReached', { metres: event.metres });
    case 'itemFound':
      return t('message.itemFound', { item: itemName(language, event) });
    case 'itemUsed': {
      const { kind } = content.items.get(event.item);
      const use = kind === 'food' || kind === 'drink' ? kind : 'other';
      return t(`message.itemUsed.${use}`, { item: itemName(language, event) });
    }
    case 'hungerChanged':
      return t(`message.hungerChanged.${event.hunger}`);
    case 'debuffGained': {
      const effect = debuffText(language, content, event.debuff, event.doses);
      return t('message.debuffGained', { debuff: t(`debuff.${event.debuff}`), count: event.doses, effect });
    }
    default:
      return t(`message.${event.type}`);
  }
}
