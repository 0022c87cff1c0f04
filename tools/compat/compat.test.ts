import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../src/platform/browsers.ts';
import { filesIn } from '../files.ts';
import { ROOT } from '../root.ts';
import { builtInsUsed } from './scripts.ts';
import { featuresOfStyles } from './styles.ts';
import { TOO_NEW, TOO_NEW_APIS } from './support.ts';

/** What one of the oldest browsers lacks and the game may still use, and why it does no harm there. */
const OPTIONAL = {
  'api.Navigator.vibrate': 'canVibrate asks first',
  'api.Navigator.wakeLock': 'canKeepAwake asks first',
  'api.WakeLock': 'canKeepAwake asks first',
  'api.WakeLockSentinel': 'canKeepAwake asks first',
  'api.Navigator.canShare': 'it is called only if it is there',
  'api.Navigator.share': 'canShare is asked first',
  'api.Clipboard.readText': 'the text can be pasted into the field',
  'api.ScreenOrientation.lock': 'it is called only if it is there',
  'api.CanvasRenderingContext2D.imageSmoothingQuality': 'small pictures are a little rougher',
  'css.properties.content-visibility': 'the whole codex is laid out at once',
  'css.properties.cursor': 'a phone has no cursor',
  'css.properties.resize': 'a phone has no handle to hide',
  'css.properties.text-wrap': 'lines break less evenly',
  'css.properties.text-wrap-style': 'lines break less evenly',
  'css.properties.scrollbar-color': "the browser's own scroll bar shows",
  'css.properties.scrollbar-width': "the browser's own scroll bar shows",
  'css.properties.text-size-adjust': 'only phones inflate text, and they have it with a prefix',
  'css.properties.mask.intersect': "the build writes Chrome's older word for it",
  'css.properties.align-content.safe': 'what would be centred starts at the top, where it can still be scrolled to',
  'css.properties.justify-content.safe': 'the same',
  'css.properties.forced-color-adjust': 'Safari never forces colours',
  'css.properties.zoom': 'before Firefox 126, Larger text enlarges less',
};
/** A sheet that names one engine's part or property means it for that engine alone. */
const VENDORS_OWN = /\.-(webkit|moz)-/;

/** What every browser has, and only these files may use. */
const CONFINED = [
  {
    why: "is in the window's coordinates, which are wrong on a turned page: use src/platform/screen.ts",
    files: ['src/platform/screen.ts'],
    names: [
      ...['x', 'y', 'clientX', 'clientY', 'pageX', 'pageY', 'movementX', 'movementY'].map(
        (name) => `MouseEvent.${name}`,
      ),
      ...['Element.getBoundingClientRect', 'Element.getClientRects', 'Window.innerWidth', 'Window.innerHeight'],
      ...['Document.elementFromPoint', 'Document.elementsFromPoint'],
    ],
  },
  {
    why: 'gives noise in a browser that resists fingerprinting',
    // It only looks for a drawing's clear margin, which noise leaves on.
    files: ['src/app/mods/art/canvas.ts'],
    names: ['CanvasRenderingContext2D.getImageData', 'HTMLCanvasElement.toDataURL', 'HTMLCanvasElement.toBlob'],
  },
  {
    why: 'waits for ever on a download that stalls: use src/platform/downloads.ts',
    files: ['src/platform/downloads.ts', 'src/platform/offline/version.ts'],
    names: ['Window.fetch'],
  },
];

const PATHS = new Map(TOO_NEW_APIS.map(({ path, owner, member }) => [member ? `${owner}.${member}` : owner, path]));
const WANTED = new Set(
  [...PATHS.keys(), ...CONFINED.flatMap(({ names }) => names)].map((name) => name.split('.').at(-1)),
);
const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const isWithin = (path, feature) => `${path}.`.startsWith(`${feature}.`);
const tooNewIn = (css) => featuresOfStyles(css).filter((path) => TOO_NEW.has(path));
const pathsOf = (uses) =>
  uses.flatMap(({ file, names }) =>
    names.every((name) => PATHS.has(name)) ? { file, path: PATHS.get(names[0]) } : [],
  );

const uses = builtInsUsed((file) => file.startsWith('src/'), WANTED);
const sheets = filesIn(join(ROOT, 'src')).filter((file) => file.endsWith('.css'));
const found = [
  ...pathsOf(uses),
  ...sheets.flatMap((file) => tooNewIn(read(`src/${file}`)).map((path) => ({ file: `src/${file}`, path }))),
];

test('scripts and styles use nothing that the oldest browsers lack', () => {
  const isOptional = (path) => VENDORS_OWN.test(path) || Object.keys(OPTIONAL).some((each) => isWithin(path, each));
  const faults = found.filter(({ path }) => !isOptional(path));
  expect([
    ...new Set(faults.map(({ file, path }) => `${file}: ${path} is not in ${TOO_NEW.get(path).join(', ')}`)),
  ]).toEqual([]);
});

test('every exception is still needed', () => {
  expect(Object.keys(OPTIONAL).filter((path) => !found.some((use) => isWithin(use.path, path)))).toEqual([]);
});

test('what goes wrong in some browser is used only where it is made safe', () => {
  const faults = CONFINED.flatMap(({ why, files, names }) =>
    uses.flatMap((use) => {
      const name = use.names.find((each) => names.includes(each));
      return name && !files.includes(use.file) ? `${use.file}: ${name} ${why}` : [];
    }),
  );
  expect([...new Set(faults)]).toEqual([]);
});

test('a script is caught by the type of what it uses, however that is written', () => {
  const root = mkdtempSync(join(tmpdir(), 'lanternfall-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, 'tsconfig.json'), JSON.stringify({ compilerOptions: { lib: ['ESNext', 'DOM'] } }));
  writeFileSync(
    join(root, 'sample.ts'),
    `export const own = { canParse: 1, union: 2 }.union;
    URL.canParse('');
    const { groupBy } = Object;
    new Set().union(new Set());
    document.body.showPopover();
    document.body.ariaBrailleLabel;
    requestIdleCallback(() => {});
    new VideoDecoder(null);
    [].toSorted();`,
  );
  expect(pathsOf(builtInsUsed((file) => file === 'sample.ts', WANTED, root)).map(({ path }) => path)).toEqual([
    'api.URL.canParse_static',
    'javascript.builtins.Object.groupBy',
    'javascript.builtins.Set.union',
    'api.HTMLElement.showPopover',
    'api.Element.ariaBrailleLabel',
    'api.Window.requestIdleCallback',
    'api.VideoDecoder',
  ]);
});

test.each([
  ['a { top: calc(pow(2, 2) * 1px) }', ['css.types.pow']],
  ['a { color: light-dark(red, blue) }', ['css.types.color.light-dark']],
  ['a { field-sizing: inherit }', ['css.properties.field-sizing']],
  ['a { word-break: auto-phrase }', ['css.properties.word-break.auto-phrase']],
  ['a { place-content: safe center }', ['css.properties.align-content.safe']],
  ['a { top: 1rcap }', ['css.types.length.rcap']],
  ['a:popover-open { top: 0 }', ['css.selectors.popover-open']],
  ['@starting-style { a { top: 0 } }', ['css.at-rules.starting-style']],
  ['a:has(b) { color: color-mix(in srgb, red, blue); top: 1dvh }', []],
])('in the styles %s, too new are %j', (css, paths) => {
  expect(tooNewIn(css)).toEqual(paths);
});

test('the README names the oldest browsers', () => {
  const { safari, chrome, firefox } = OLDEST_BROWSERS;
  expect(read('README.md')).toContain(`Safari ${safari}, Chrome ${chrome} and Firefox ${firefox}`);
});
