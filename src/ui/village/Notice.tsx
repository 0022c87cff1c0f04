import type { EventOf } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { useUi } from '../context.ts';
import { itemName } from '../items/index.ts';
import { useHeard } from './useHeard.ts';

const NOTICED = [
  'commandRefused',
  'itemBought',
  'itemSold',
  'itemEquipped',
  'itemUsed',
  'debuffGained',
  'enchantTried',
  'heroRested',
] as const;
type Noticed = EventOf<(typeof NOTICED)[number]>;

function noticeText(language: Language, event: Noticed): string {
  const { t } = language;
  switch (event.type) {
    case 'commandRefused':
      return t(`refusal.${event.reason}`);
    case 'heroRested':
      return t('village.notice.heroRested');
    case 'debuffGained':
      return t('village.notice.debuffGained', { debuff: t(`debuff.${event.debuff}`) });
    case 'enchantTried': {
      const params = { item: itemName(language, event), step: event.step, credits: event.credits };
      return event.success ? t('village.notice.enchanted', params) : t('village.notice.notEnchanted', params);
    }
    case 'itemBought':
    case 'itemSold': {
      const one = itemName(language, event);
      const item = event.count > 1 ? t('village.notice.several', { item: one, count: event.count }) : one;
      return t(`village.notice.${event.type}`, { item, credits: event.credits });
    }
    default:
      return t(`village.notice.${event.type}`, { item: itemName(language, event) });
  }
}

function isBadNews(event: Noticed): boolean {
  if (event.type === 'enchantTried') return !event.success;
  return event.type === 'commandRefused' || event.type === 'debuffGained';
}

/** What came of the last thing that was asked for in this menu, or why it was refused. */
export function Notice() {
  const ui = useUi();
  const heard = useHeard(NOTICED);
  return (
    <div class="service-notice" role="status">
      {heard && (
        <p key={heard.count} class={isBadNews(heard.event) ? 'bad' : ''}>
          {noticeText(ui, heard.event)}
        </p>
      )}
    </div>
  );
}
