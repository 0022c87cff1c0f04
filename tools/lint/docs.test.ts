import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];
const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

const LINK = /\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g;
/** Capitals alone, as in `data/scenarios/NAME.json`, and stars stand for any name. */
const PATH = /`((?:src|tools|e2e|data|docs|scripts|public)\/(?:(?!\b[A-Z]+\b)[^`*\s])*)`/g;
const COMMAND = /npm run (?:-s )?([\w:]+)/g;
/** These are generated. */
const BAKED = 'public/assets/baked/';

/** As GitHub makes them. */
function anchorsOf(page) {
  const headings = readFileSync(page, 'utf8').match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function deadEndsOf(page, text) {
  const found = (pattern) => [...text.matchAll(pattern)];
  // A page may go on to name a file that it has the reader make.
  const made = found(/^```\w+ (\S+)$/gm).map(([, file]) => file);
  return [
    ...found(LINK).filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    }),
    ...found(PATH).filter(([, path]) => !existsSync(path) && !made.includes(path) && !path.startsWith(BAKED)),
    ...found(COMMAND).filter(([, name]) => !(name in scripts)),
  ].map(([cited]) => cited);
}

test.each(PAGES)('every link, path and command in %s is there', (page) => {
  expect(deadEndsOf(page, readFileSync(page, 'utf8'))).toEqual([]);
});

test('the README leads to every page', () => {
  const readme = readFileSync('README.md', 'utf8');
  expect(PAGES.slice(1).filter((page) => !readme.includes(`](${page})`))).toEqual([]);
});

test.each(['](gone.md)', '](rules.md#gone)', '](#gone)', '`src/app/goneAway.ts`', 'npm run -s gone'])(
  '%s is a dead end',
  (cited) => {
    expect(deadEndsOf('docs/art.md', cited)).toEqual([cited]);
  },
);
