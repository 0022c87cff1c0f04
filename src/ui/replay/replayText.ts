import type { Viewer } from '../../app/replays/viewer.ts';
import type { Language } from '../../platform/language.ts';
import { clockText } from '../screens/resultText.ts';

export function whereText(language: Language, { game, index, replay }: Viewer): string {
  const { t } = language;
  const { run } = game.world;
  const place = { room: index + 1, rooms: replay.chapters.length };
  if (run?.kind !== 'descent') return t('replay.inWilds', place);
  return t('replay.inDungeon', { ...place, act: t(`region.${game.world.place?.map.region}`) });
}

/** What is amiss with the room that is shown, or was with the one just before it. */
export function noteOn(language: Language, { index, replay, differences, broken }: Viewer): string | null {
  const { t } = language;
  const unplayable = [index, index - 1].find((each) => broken.has(each));
  if (unplayable !== undefined) return t('replay.broken', { room: unplayable + 1 });
  const difference = differences.get(index) ?? differences.get(index - 1);
  if (!difference) return replay.chapters[index]?.afterGap ? t('replay.gap') : null;
  const time = clockText(language, difference.tick - (replay.chapters[0]?.tick ?? 0));
  return t('replay.differs', { room: difference.chapter + 1, time });
}
