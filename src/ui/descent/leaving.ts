import type { Language } from '../../platform/language.ts';
import { usableInReach } from '../../systems/queries/index.ts';
import { chartOf } from '../map/chart.ts';
import { type Descent, leftBehind, namesOf } from './descent.ts';

/** A way out of the act, which cannot be taken back. */
export type Way = 'gate' | 'stair';

/** The way that interact would take now, if that gives something up. */
export function wayToAskAbout(descent: Descent): Way | null {
  const usable = usableInReach(descent);
  if (usable?.kind === 'stair') return 'stair';
  return usable?.kind === 'exit' && usable.ready && leftBehind(descent) !== null ? 'gate' : null;
}

function shutText({ t }: Language, descent: Descent, kind: 'boxes' | 'chests'): string[] {
  const count = chartOf(descent).rooms.reduce((sum, room) => sum + room[kind], 0);
  return count > 0 ? [t(`descent.shut.${kind}`, { count })] : [];
}

export function leavingText(language: Language, descent: Descent, way: Way) {
  const { t } = language;
  const left = leftBehind(descent);
  const names = namesOf(language, descent.content, descent.run.act + (left === 'stair' ? 1 : 0));
  const boxes = shutText(language, descent, 'boxes');
  // A chest holds only cards, which going home loses anyway.
  if (way === 'gate') {
    const consequence = [t(`descent.goHome.${left}`, names), ...boxes].join(' ');
    return { question: t('descent.goHome.question'), consequence, action: t('descent.goHome.action') };
  }
  const consequence = [t('descent.goDown.stake'), ...shutText(language, descent, 'chests'), ...boxes].join(' ');
  return { question: t('descent.goDown.question', names), consequence, action: t('descent.goDown.action') };
}
