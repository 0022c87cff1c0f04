import type { Language } from '../../platform/language.ts';
import { deathCost, heroOf, type Seen } from '../../systems/queries/index.ts';
import { addSentence } from '../sentences.ts';

/** All that giving up now would cost. A daily run's hero is only lent, so its XP is no loss. */
export function giveUpText({ t }: Language, seen: Seen): string {
  const { run } = seen.world;
  const { xp, level, credits } = deathCost(seen);
  const sentences = [
    t('pause.giveUpCost.cards'),
    credits > 0 && t('pause.giveUpCost.credits', { credits, carried: run?.credits ?? 0 }),
    xp > 0 && !run?.daily && t(`pause.giveUpCost.${level < heroOf(seen).level ? 'level' : 'xp'}`, { xp, level }),
  ];
  return sentences.reduce(addSentence, '');
}
