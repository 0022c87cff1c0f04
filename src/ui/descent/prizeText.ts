import type { Content } from '../../content/index.ts';
import type { EventOf, Room } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { hasNoRoomForPrize, signOf } from '../../systems/queries/index.ts';
import { addSentence } from '../sentences.ts';
import { effectsText } from '../visits/optionText.ts';
import type { Descent } from './descent.ts';
import { roomRuleText } from './roomRuleText.ts';

function givesText(language: Language, content: Content, prize: string): string {
  const { t } = language;
  const { effects, offers, offersTechniques } = content.prizes.get(prize);
  const parts = [
    effectsText(language, content, effects),
    offers > 0 && t('door.offers', { count: offers }),
    offersTechniques && t('door.techniques'),
  ];
  return parts.reduce(addSentence, '');
}

export function prizeWonText(language: Language, content: Content, { prize, isReplaced }: EventOf<'prizeWon'>): string {
  const { t } = language;
  return isReplaced
    ? t('message.prizeWon.replaced', {
        prize: t(`prize.${prize}`),
        effects: effectsText(language, content, content.prizes.get(prize).otherwise),
      })
    : t('message.prizeWon.given', { effects: givesText(language, content, prize) });
}

/** What a room's prize would give this hero, its rule and what taking it gives up, a line each. null where none is to be won. */
export function prizeText(language: Language, descent: Descent, room: Pick<Room, 'id' | 'twin'>): string | null {
  const { t } = language;
  const { content, place } = descent;
  const sign = signOf(place, room);
  const rule = sign?.rule ? roomRuleText(language, content, sign.rule) : null;
  if (!sign?.prize) return rule;
  const { prize, twinPrize } = sign;
  const parts = [
    hasNoRoomForPrize(descent, prize)
      ? t('door.replaced', { effects: effectsText(language, content, content.prizes.get(prize).otherwise) })
      : t('message.prizeWon.given', { effects: givesText(language, content, prize) }),
    rule,
    twinPrize && t('door.twin', { prize: t(`prize.${twinPrize}`) }),
  ];
  return parts.filter(Boolean).join('\n');
}
