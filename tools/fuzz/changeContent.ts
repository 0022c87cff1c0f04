import { type Content, ContentError, type ContentFiles, parseContent } from '../../src/content/index.ts';
import { pick, type Rng, randomInt, shuffled } from '../../src/rules/rng.ts';
import { KINDS } from '../../src/systems/index.ts';

/** What a later release or a modder may do to the content. */
interface Change {
  name: string;
  /** Gives a JSON file's new value. */
  apply(path: string, value: unknown): unknown;
}

const CATALOGUES = [
  'items',
  'monsters',
  'attacks',
  'cards',
  'actives',
  'awakenings',
  'passives',
  'relics',
  'potions',
  'events',
  'classes',
  'races',
  'debuffs',
] as const;

function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Every mention of `id` becomes one of `heir`. Unless it is a mere renaming, its own entry and its places in lists go. */
function replaced(value: unknown, id: string, heir: string, isRenamed: boolean): unknown {
  const again = (inner: unknown): unknown => replaced(inner, id, heir, isRenamed);
  if (typeof value === 'string')
    return value
      .split(' ')
      .map((word) => (word === id ? heir : word))
      .join(' ');
  if (Array.isArray(value)) {
    const isOwnRow = (entry: unknown): boolean =>
      isFields(entry) && entry.id === id && !('effects' in entry || 'amount' in entry);
    return value.filter((entry) => isRenamed || !isOwnRow(entry)).map(again);
  }
  if (!isFields(value)) return value;
  const entries = Object.entries(value).filter(([key, field]) => isRenamed || key !== id || typeof field === 'number');
  return Object.fromEntries(entries.map(([key, field]) => [key === id ? heir : key, again(field)]));
}

function rename(id: string): Change {
  return { name: `rename ${id}`, apply: (_, value) => replaced(value, id, `${id}_2`, true) };
}

function remove(id: string, heir: string): Change {
  return { name: `remove ${id}`, apply: (_, value) => replaced(value, id, heir, false) };
}

/** Cuts a list down to `length`. */
function shorten(file: string, keys: string[], length: number): Change {
  function cut(value: unknown, [key, ...rest]: string[]): unknown {
    if (key === undefined) return Array.isArray(value) ? value.slice(0, length) : value;
    return isFields(value) && key in value ? { ...value, [key]: cut(value[key], rest) } : value;
  }
  return {
    name: `shorten ${[file, ...keys].join(' ')}`,
    apply: (path, value) => (path === file ? cut(value, keys) : value),
  };
}

function changesOf(content: Content, rng: Rng): Change[] {
  const upTo = (max: number): number => randomInt(rng, { min: 1, max });
  const ofIds = CATALOGUES.flatMap((name) => {
    const ids = shuffled(rng, content[name].ids());
    const [heir = ''] = ids;
    return ids.slice(1, 3 + ids.length / 8).map((id) => pick(rng, [rename(id), remove(id, heir)]));
  });
  const shortenings = [
    ...content.actives.ids().map((id) => shorten('actives.json', [id, 'levels'], upTo(4))),
    ...content.passives.ids().map((id) => shorten('passives.json', [id, 'levels'], upTo(4))),
    ...content.debuffs.ids().map((id) => shorten('debuffs.json', [id, 'doses'], 1)),
    ...content.events.ids().map((id) => shorten('events.json', [id, 'choices'], 1)),
  ];
  return [
    ...ofIds,
    ...shuffled(rng, shortenings).slice(0, shortenings.length / 2),
    shorten('nights.json', [], upTo(2)),
    shorten('rules/combat.json', ['weaponLevels'], upTo(4)),
  ];
}

type Data = Record<string, unknown>;

/**
 * The content with about a fifth of it removed, renamed or shortened at random. It passes every check that real content
 * does: a change that would not is left out. `made` names the others.
 */
export function changeContent(files: ContentFiles, rng: Rng): { content: Content; made: string[] } {
  const kept = Object.entries(files).filter(([path]) => !path.startsWith('scenarios/'));
  const isJson = ([path]: [string, string]): boolean => path.endsWith('.json');
  const texts = Object.fromEntries(kept.filter((file) => !isJson(file)));
  let data: Data = Object.fromEntries(kept.filter(isJson).map(([path, text]) => [path, JSON.parse(text)]));
  const parse = (each: Data): Content =>
    parseContent(
      [{ ...texts, ...Object.fromEntries(Object.entries(each).map(([path, value]) => [path, JSON.stringify(value)])) }],
      KINDS,
    );
  let content = parse(data);
  const made: string[] = [];

  function tryAll(changes: Change[]): void {
    const changed = Object.fromEntries(
      Object.entries(data).map(([path, value]) => [
        path,
        changes.reduce((each, { apply }) => apply(path, each), value),
      ]),
    );
    try {
      content = parse(changed);
      data = changed;
      made.push(...changes.map(({ name }) => name));
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      if (changes.length === 1) return;
      tryAll(changes.slice(0, changes.length / 2));
      tryAll(changes.slice(changes.length / 2));
    }
  }

  tryAll(changesOf(content, rng));
  return { content, made };
}
