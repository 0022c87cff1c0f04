import type { Language } from '../../platform/language.ts';
import { usableInReach } from '../../systems/queries/index.ts';
import { chartOf } from '../map/chart.ts';
import { addSentence } from '../sentences.ts';
import { type Descent, leftBehind, namesBelow, namesHere } from './descent.ts';

/** A way out of the act, which cannot be taken back. */
export type Way = 'gate' | 'stair';

/** How many of each the hero has seen and not opened, leaving out a kind of which there are none. */
function stillShut(descent: Descent): { kind: 'chests' | 'boxes'; count: number }[] {
  const { rooms } = chartOf(descent);
  return (['chests', 'boxes'] as const)
    .map((kind) => ({ kind, count: rooms.reduce((sum, room) => sum + room[kind], 0) }))
    .filter(({ count }) => count > 0);
}

/** The way that interact would take now, if that gives something up. */
export function wayToAskAbout(descent: Descent): Way | null {
  const usable = usableInReach(descent);
  if (usable?.kind === 'stair') return 'stair';
  if (usable?.kind !== 'exit' || !usable.ready) return null;
  const left = leftBehind(descent);
  return (left === 'last' ? stillShut(descent).length > 0 : left !== null) ? 'gate' : null;
}

function shutTexts({ t }: Language, descent: Descent): string[] {
  const texts = stillShut(descent).map(({ kind, count }) => t(`descent.shut.${kind}`, { count }));
  return texts.length > 0 && descent.content.features.credits.enabled ? [...texts, t('descent.shut.lost')] : texts;
}

export function leavingText(language: Language, descent: Descent, way: Way) {
  const { t } = language;
  const left = leftBehind(descent);
  const names = (left === 'stair' || left === 'door' ? namesBelow : namesHere)(language, descent);
  const [key, stake] = way === 'gate' ? ['goHome', left] : ['goDown', left === 'door' ? 'safe' : 'stake'];
  return {
    question: t(`descent.${key}.question`, names),
    consequence: [t(`descent.${key}.${stake}`, names), ...shutTexts(language, descent)].reduce(addSentence, ''),
    action: t(`descent.${key}.action`),
  };
}
