import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const CITATION = /`([^`]+)` “([^”]+)”/g;

/** A title is cited as it is written in its file, with any `%s` of a table left in. */
function declares(source, title) {
  const calls = source.replaceAll(/\(\s+/g, '(');
  return ["'", '"'].some((quote) => calls.includes(`(${quote}${title}${quote},`));
}

function faultsOf(row) {
  const citations = [...row.matchAll(CITATION)];
  if (citations.length === 0) return [`no test is named for ${row}`];
  return citations.flatMap(([, file, title]) => {
    if (!/\.(test|spec)\.tsx?$/.test(file) || !existsSync(file)) return `there is no test file ${file}`;
    return declares(readFileSync(file, 'utf8'), title) ? [] : `${file} has no test “${title}”`;
  });
}

test('every rule in docs/rules.md names a test that exists (after renaming one, mend its row)', () => {
  const rows = readFileSync('docs/rules.md', 'utf8').match(/^\| (?!Rule \|).*/gm);
  expect(rows.flatMap(faultsOf)).toEqual([]);
});

test.each([
  ['| A rule | Trust |', 'no test is named for | A rule | Trust |'],
  ['`src/rules/gone.test.ts` “one”', 'there is no test file src/rules/gone.test.ts'],
  ['`src/rules/hearts.test.ts` “one heart”', 'src/rules/hearts.test.ts has no test “one heart”'],
])('the row %s is refused', (row, fault) => {
  expect(faultsOf(row)).toEqual([fault]);
});
