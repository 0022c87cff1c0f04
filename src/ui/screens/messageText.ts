import { type Content, nth } from '../../content/index.ts';
import type { GameEvent } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';

/** The line for an event that data/messages.json lists. */
export function messageText({ t }: Language, content: Content, event: GameEvent, touch: boolean): string {
  switch (event.type) {
    case 'commandRefused':
      return t(`refusal.${event.reason}`);
    case 'exitOpened':
      return t(`message.exitOpened.${event.reason}`);
    case 'actStarted':
      return t('message.actStarted', { act: t(`act.${nth(content.acts, event.act).id}`) });
    case 'roomSecured':
      return t(`message.roomSecured.${touch ? 'touch' : 'keys'}`, { count: event.boxes });
    case 'boxOpened':
      return t('message.boxOpened', { credits: event.credits });
    default:
      return t(`message.${event.type}`);
  }
}
