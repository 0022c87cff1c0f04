import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const SIMULATION = ['rules', 'content', 'entities', 'systems', 'bots'];
const MAY_IMPORT = {
  rules: [],
  content: ['rules'],
  entities: ['rules', 'content'],
  systems: ['rules', 'content', 'entities'],
  bots: ['rules', 'content', 'entities', 'systems'],
  platform: ['rules', 'content', 'entities'],
  app: [...SIMULATION, 'platform'],
  scenes: ['rules', 'content', 'entities', 'platform', 'app'],
  ui: ['rules', 'content', 'entities', 'platform', 'app'],
};
const FOLDERS = Object.keys(MAY_IMPORT);

const IMPORT = 'lint/style/noRestrictedImports';
const GLOBAL = 'lint/style/noRestrictedGlobals';
const PROPERTY = 'lint/nursery/noJsRestrictedProperties';
const PLUGIN = 'plugin';

const importing = (path) => `import { thing } from '${path}';\nexport const used = thing;`;
const using = (expression) => `export const used = (n: number) => [n, ${expression}];`;

/** Each case is a folder under src/, a file's code, and the rule that refuses it, if any. */
const IMPORT_TABLE = FOLDERS.flatMap((from) => [
  ...FOLDERS.filter((to) => to !== from).map((to) => [
    from,
    importing(`../${to}/index.ts`),
    MAY_IMPORT[from].includes(to) ? null : IMPORT,
  ]),
  [`${from}/deep/deeper`, importing('../../../../tools/data/index.ts'), IMPORT],
  [from, importing('../main.ts'), IMPORT],
  [from, importing('../../data/acts.json'), from === 'content' ? null : IMPORT],
]);

const DETERMINISM = SIMULATION.flatMap((folder) =>
  [
    [importing('phaser'), IMPORT],
    [importing('node:fs'), IMPORT],
    [importing('preact/hooks'), IMPORT],
    [using('document.title'), GLOBAL],
    [using('Date.now()'), GLOBAL],
    [using('performance.now()'), GLOBAL],
    [using('Math.random()'), PROPERTY],
    [using('Math.sin(n)'), PROPERTY],
    ['export const { hypot } = Math;', PROPERTY],
    [using('Math.sqrt(Math.abs(n)) * Math.PI'), null],
    [using('n ** 2'), PLUGIN],
    ['export function square(box: { n: number }) {\n  box.n **= 2;\n}', PLUGIN],
    ['export function double(box: { n: number }) {\n  box.n *= 2;\n}', null],
    ['let calls = 0;\nexport const count = () => calls++;', PLUGIN],
    ['/** Shared. */\nexport const cache = new Map<string, number>();', PLUGIN],
    ['export const seen: number[] = [];', PLUGIN],
    ["export const KINDS = new Set(['a']);", null],
    ['export function count() {\n  let calls = 0;\n  const seen = new Set();\n  return [calls++, seen];\n}', null],
  ].map((rest) => [folder, ...rest]),
);

const CASES = [
  ...IMPORT_TABLE,
  ...DETERMINISM,
  ['scenes', importing('../systems/queries/index.ts'), null],
  ['ui/menus', importing('../../systems/queries/index.ts'), null],
  ['ui/menus', importing('../../systems/duel/index.ts'), IMPORT],
  ['scenes', "import type { Sim } from '../systems/sim.ts';\nexport type Used = Sim;", IMPORT],
  ['scenes', using('Math.sin(Date.now()) ** 2'), null],
  ['content', importing('zod'), null],
  ['.', importing('../data/acts.json'), IMPORT],
  ['scenes', importing('../systems/queries/cards.ts'), IMPORT],
  ['systems', importing('./cards/duel/index.ts'), null],
  ['systems', importing('./cards/duel/deck.ts'), PLUGIN],
  ['systems/queries', importing('../cards/duel/index.ts'), null],
  ['systems/queries', importing('../cards/duel/deck.ts'), PLUGIN],
  ['systems/run/flow', importing('../../cards/duel/index.ts'), null],
  ['systems/run/flow', importing('../visits/index.ts'), null],
  ['systems/run/flow', importing('../../sim.ts'), null],
  ['systems/run/flow', importing('./endings/death.ts'), null],
  ['systems/run/flow', importing('../../../rules/dice.ts'), null],
  ['systems/run/flow', importing('../visits/stock.ts'), PLUGIN],
  ['systems/run/flow', "export { thing } from '../../cards/duel/deck.ts';", PLUGIN],
  ['systems/run/flow/endings', importing('../start/hero.ts'), null],
  ['systems/run/flow/endings', importing('../../visits/stock.ts'), PLUGIN],
  ['systems/run/flow/endings', importing('../../../cards/duel/deck.ts'), PLUGIN],
  ['ui', 'export const used = (value: any) => value;', 'lint/suspicious/noExplicitAny'],
  ['ui', 'export const used = (list: number[]) => list[0]!;', 'lint/style/noNonNullAssertion'],
].map(([folder, code, rule], index) => ({
  file: folder === '.' ? 'src/main.ts' : `src/${folder}/case${index}.ts`,
  folder,
  code,
  rule,
}));

const OTHER_FILES = {
  '.gitignore': 'node_modules/\n',
  'src/app/hen.ts': "import { egg } from './egg.ts';\nexport const hen = () => egg;",
  'src/app/egg.ts': "import { hen } from './hen.ts';\nexport const egg = () => hen;",
  'src/app/yin.ts': "import type { Yang } from './yang.ts';\nexport type Yin = Yang[];",
  'src/app/yang.ts': "import type { Yin } from './yin.ts';\nexport type Yang = { yin: Yin };",
  'src/rules/dice.test.ts': importing('../../tools/data/index.ts'),
};

let diagnostics = [];
const rulesBrokenBy = (file) =>
  diagnostics.filter(({ location }) => location.path.replaceAll('\\', '/') === file).map(({ category }) => category);

beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), 'lanternfall-lint-'));
  for (const path of ['biome.json', 'tools/lint']) cpSync(path, join(project, path), { recursive: true });
  for (const [file, code] of [...CASES.map(({ file, code }) => [file, code]), ...Object.entries(OTHER_FILES)]) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), code);
  }
  const biome = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=json', '--max-diagnostics=none'];
  const { stdout, stderr } = spawnSync(process.execPath, [...biome, 'src'], { cwd: project, encoding: 'utf8' });
  rmSync(project, { recursive: true });
  expect(stdout, stderr).not.toBe('');
  diagnostics = JSON.parse(stdout).diagnostics;
});

test.each(CASES)('in $folder, $code breaks $rule', ({ file, rule }) => {
  expect(rulesBrokenBy(file)).toEqual(rule ? [rule] : []);
});

test.each(['hen', 'yin'])('an import circle is refused, of types too (%s)', (file) => {
  expect(rulesBrokenBy(`src/app/${file}.ts`)).toEqual(['lint/suspicious/noImportCycles']);
});

test('a test may import the tools', () => {
  expect(rulesBrokenBy('src/rules/dice.test.ts')).toEqual([]);
});
