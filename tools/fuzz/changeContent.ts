import { type Content, type ContentFiles, parseContent } from '../../src/content/index.ts';
import { pick, type Rng, randomInt, shuffled } from '../../src/rules/rng.ts';
import { KINDS } from '../../src/systems/index.ts';
import { isSound } from './soundContent.ts';

/** What a later release or a modder may do to the content. */
interface Change {
  name: string;
  /** Gives a JSON file's new text. */
  apply(path: string, text: string): string;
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

const compact = (json: string): string => JSON.stringify(JSON.parse(json));

/** As a key, a value, or a word of one. */
function mentionsOf(id: string): RegExp {
  return new RegExp(`(?<=[" ])${id}(?=[" ])`, 'g');
}

function rename(id: string): Change {
  return {
    name: `rename ${id}`,
    apply: (_, text) => (text.includes(id) ? text.replace(mentionsOf(id), `${id}_2`) : text),
  };
}

/** Its own entry goes, and every other mention of it becomes one of `heir`. */
function remove(id: string, heir: string): Change {
  const isOwnRow = (entry: unknown): boolean =>
    isFields(entry) && entry.id === id && !('effects' in entry || 'amount' in entry);
  function withoutOwn(key: string, field: unknown): unknown {
    if (key === id && typeof field !== 'number') return undefined;
    return Array.isArray(field) ? field.filter((entry) => !isOwnRow(entry)) : field;
  }
  return {
    name: `remove ${id}`,
    apply(_, text) {
      if (!text.includes(id) || !mentionsOf(id).test(text)) return text;
      // Parsed once more, since a table of counts may now name the heir twice.
      return compact(JSON.stringify(JSON.parse(text), withoutOwn).replace(mentionsOf(id), heir));
    },
  };
}

/** Cuts a list down to `length`. */
function shorten(file: string, keys: string[], length: number): Change {
  function cut(value: unknown, [key, ...rest]: string[]): unknown {
    if (key === undefined) return Array.isArray(value) ? value.slice(0, length) : value;
    return isFields(value) && key in value ? { ...value, [key]: cut(value[key], rest) } : value;
  }
  return {
    name: `shorten ${[file, ...keys].join(' ')}`,
    apply: (path, text) => (path === file ? JSON.stringify(cut(JSON.parse(text), keys)) : text),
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

function withJson(files: ContentFiles, edit: Change['apply']): ContentFiles {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, path.endsWith('.json') ? edit(path, text) : text]),
  );
}

/**
 * The content with about a fifth of it removed, renamed or shortened at random. It passes every check that real content
 * does: a change that would not is left out. `made` names the others.
 */
export function changeContent(files: ContentFiles, rng: Rng): { content: Content; made: string[] } {
  const kept = Object.entries(files).filter(([path]) => !path.startsWith('scenarios/'));
  let current = withJson(Object.fromEntries(kept), (_, text) => compact(text));
  const made: string[] = [];

  function tryAll(changes: Change[]): void {
    const changed = withJson(current, (path, text) => changes.reduce((each, { apply }) => apply(path, each), text));
    if (isSound(changed)) {
      current = changed;
      made.push(...changes.map(({ name }) => name));
    } else if (changes.length > 1) {
      tryAll(changes.slice(0, changes.length / 2));
      tryAll(changes.slice(changes.length / 2));
    }
  }

  tryAll(changesOf(parseContent([current], KINDS), rng));
  return { content: parseContent([current], KINDS), made };
}
