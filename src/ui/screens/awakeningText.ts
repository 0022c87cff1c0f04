import { type Content, maxLevelOf } from '../../content/index.ts';
import type { Language } from '../../platform/language.ts';
import { faceOf } from '../../systems/queries/index.ts';
import { faceLines, joined } from '../cards/duelText.ts';
import { fightTexts, statLines, statTexts } from '../cards/fightText.ts';

/** How an awakening differs from its active at the highest level. */
export function awakeningChanges(language: Language, content: Content, id: string) {
  const { active } = content.awakenings.get(id);
  const [before, after] = [
    { id: active, level: maxLevelOf(content, active) },
    { id, level: 1 },
  ];
  const old = [...fightTexts(language, content, before), ...statTexts(language, content, before)];
  const isNew = (text: string): boolean => !old.includes(text);
  const changes = statLines(language, content, after, before).filter(({ text }) => isNew(text));
  const face = faceOf({ content }, before);
  return {
    behaviours: fightTexts(language, content, after).filter(isNew),
    gains: changes.filter(({ isWorse }) => !isWorse).map(({ text }) => text),
    setbacks: changes.filter(({ isWorse }) => isWorse).map(({ text }) => text),
    duelWas: language.t('awakening.duelWas', { cost: face.cost, text: joined(faceLines(language, face)) }),
  };
}
