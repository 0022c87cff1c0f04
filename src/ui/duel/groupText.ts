/** What the bell's turn does to those for whom one monster stands. */
import type { EventOf } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import type { Seen } from '../../systems/queries/index.ts';

type Group = EventOf<'bellAnswered'>['groups'][number];

function kindOf({ world }: Seen, id: number): string | undefined {
  return world.place?.monsters.find((monster) => monster.id === id)?.kind;
}

/** null if nothing befalls them. A scratch is never rounded to nothing, nor a wound to a death. */
function fateOf(seen: Seen, { id, standsFor, banished, share }: Group) {
  if (share <= 0) return null;
  const percent = Math.min(99, Math.max(1, Math.round(share * 100)));
  const isBoss = seen.content.bosses.has(kindOf(seen, id) ?? '');
  return { fate: isBoss ? 'body' : banished ? 'fall' : 'lose', count: standsFor.length, percent };
}

/** For its plate. One that stands only for itself has its health bar to say it. */
export function groupChip({ t }: Language, seen: Seen, group: Group): { text: string; isFatal: boolean } | null {
  const told = fateOf(seen, group);
  if (!told || (told.count === 1 && told.fate !== 'body')) return null;
  return { text: t(`ring.chip.${told.fate}`, told), isFatal: told.fate === 'fall' };
}

/** As what `would` happen if the turn ended, or what it `did`. */
export function groupSentence({ t }: Language, seen: Seen, group: Group, tense: 'would' | 'did'): string[] {
  const [told, kind] = [fateOf(seen, group), kindOf(seen, group.id)];
  if (!told) return [];
  return [t(`ring.${tense}.${told.fate}`, { ...told, name: kind ? t(`monster.${kind}`) : t('spoken.someone') })];
}
