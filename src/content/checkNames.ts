import type { Content } from './content.ts';
import { peopleOf } from './people.ts';
import type { Problems } from './references.ts';
import type { Strings } from './schemas/presentation.ts';
import { WEAPON } from './weapon.ts';

function hasText(strings: Strings | string | undefined, [key, ...rest]: readonly string[]): boolean {
  if (key === undefined) return typeof strings === 'string';
  return typeof strings === 'object' && hasText(strings[key], rest);
}

/** The tables of a language are merged, so a pack may keep a line in any. */
export function missingInEnglish({ strings }: Content, keys: readonly string[]): string[] {
  const tables = strings.entries().flatMap(([id, table]) => (id.startsWith('en/') ? [table] : []));
  return keys.filter((key) => !tables.some((table) => hasText(table, key.split('.'))));
}

function namedIn(content: Content): Record<string, string[]> {
  const { cards, actives, awakenings, passives, classes } = content;
  return {
    monster: content.monsters.ids(),
    item: content.items.ids(),
    class: classes.ids(),
    trait: classes.ids().filter((id) => classes.get(id).hero),
    race: content.races.ids(),
    debuff: content.debuffs.ids(),
    person: peopleOf(content),
    book: content.books.ids(),
    card: [WEAPON, ...[cards, actives, awakenings, passives].flatMap((each) => each.ids())],
    status: content.statuses.ids(),
    relic: content.relics.ids(),
    potion: content.potions.ids(),
    region: content.regions.ids(),
    prize: content.prizes.ids(),
    vow: content.vows.ids(),
  };
}

/** An event has a name and a story; each choice has its words, and those of each way that it can end. */
function storyKeys({ events }: Content): string[] {
  return events.entries().flatMap(([id, { choices }]) => {
    const endings = choices.flatMap(({ id, roll }) =>
      ['label', ...(roll ? ['pass', 'fail'] : ['done'])].map((part) => `choice.${id}.${part}`),
    );
    return ['name', 'story', ...endings].map((key) => `event.${id}.${key}`);
  });
}

export function* checkNames(content: Content): Problems {
  const names = Object.entries(namedIn(content)).flatMap(([group, ids]) => ids.map((id) => `${group}.${id}`));
  const deeds = content.deeds.ids().flatMap((id) => [`deed.${id}.name`, `deed.${id}.task`]);
  const rules = content.roomRules
    .ids()
    .flatMap((id) => ['name', 'line', 'broken'].map((key) => `roomRule.${id}.${key}`));
  for (const [table, keys] of Object.entries({
    'en/content': names,
    'en/later/deeds': deeds,
    'en/later/events': storyKeys(content),
    'en/later/tale': content.lords.ids().flatMap((id) => [`tale.lord.${id}.task`, `tale.lord.${id}.rest`]),
    'en/roomRules': rules,
  })) {
    for (const place of missingInEnglish(content, keys)) {
      yield { file: `strings/${table}.json`, place, cause: 'this name is missing' };
    }
  }
}
