import type { Gear } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import { compareGear, type Seen } from '../../systems/queries/index.ts';
import { changesBetween } from './changes.ts';

/** Whether wearing it would be all gain. Another kind of weapon, or another power, is a matter of taste, whatever its numbers. */
export function isUpgrade(language: Language, seen: Seen, gear: Gear): boolean {
  const { items, gear: powers } = seen.content;
  const { slot, kind } = items.get(gear.item);
  if (!slot) return false;
  const { before, after, displaced, refusal } = compareGear(seen, gear);
  if (refusal || displaced.some(({ item }) => items.get(item).kind !== kind || powers.has(item))) return false;
  const verdicts = changesBetween(language, before, after).map(({ verdict }) => verdict);
  return (powers.has(gear.item) || verdicts.includes('better')) && !verdicts.includes('worse');
}
