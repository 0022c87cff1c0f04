import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { entriesOfPack } from '../../tools/data/entries.ts';
import { readDataFolder } from '../../tools/data/index.ts';
import { scratchFolder } from '../../tools/data/scratch.ts';
import { filesIn } from '../../tools/files.ts';
import { readPack } from './pack.ts';
import { entriesOfZip } from './zip.ts';

const own = readDataFolder();
const EXAMPLE = entriesOfPack('mods/ssireum');
const INFO = { 'pack.json': '{ "id": "moon", "name": "Moon", "version": "1" }' };

const bytesOf = (value) => (typeof value === 'string' ? strToU8(value) : value);
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, value]) => [path, bytesOf(value)])));
const readZip = (zip, warn = () => {}) => readPack('moon.zip', entriesOfZip('moon.zip', zip), [own], warn);
const read = (files, warn) => readZip(zipOf({ ...INFO, ...files }), warn);
const svg = (body, box = '0 0 64 64') => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">\n${body}</svg>`;

/** The example with each file's path and text changed. */
function resaved(rename, retype = (text) => text) {
  const isText = (path) => !path.endsWith('.wav');
  return Object.fromEntries(
    EXAMPLE.map(({ path, read }) => [rename(path), isText(path) ? retype(String(read())) : read()]),
  );
}

function comparable({ recordings, ...pack }) {
  return { ...pack, recordings: recordings.map(({ name, bytes }) => [name, Buffer.from(bytes).toString('hex')]) };
}

/** With each size after its data, as macOS writes a zip. */
function streamed(files) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [path, value] of Object.entries(files)) {
    const file = new ZipDeflate(path);
    zip.add(file);
    file.push(bytesOf(value), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

test.each([
  ['plainly', () => zipOf(resaved((path) => path))],
  [
    'by macOS',
    () =>
      streamed({
        'My Pack/': '',
        ...resaved((path) => `My Pack/${path}`),
        ...resaved(
          (path) => `__MACOSX/My Pack/${path}`,
          () => '\0',
        ),
        'My Pack/.DS_Store': '\0',
      }),
  ],
  [
    'by Windows',
    () =>
      zipOf({
        ...resaved(
          (path) => `a/b/${path}`.replaceAll('/', '\\'),
          (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
        ),
        'a\\b\\art\\Thumbs.db': '\0',
        'a\\b\\README.txt': Buffer.from('é', 'latin1'),
      }),
  ],
  [
    'with its letters taken apart',
    () =>
      zipOf(
        resaved(
          (path) => path,
          (text) => text.normalize('NFD'),
        ),
      ),
  ],
  ['in capitals', () => zipOf(resaved((path) => path.toUpperCase()))],
  [
    'in UTF-16',
    () =>
      zipOf(
        resaved(
          (path) => `./${path}`,
          (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
        ),
      ),
  ],
])('the example, zipped %s, reads as its folder does', (_, zip) => {
  const warnings = [];
  const pack = readZip(zip(), (message) => warnings.push(message));
  expect(comparable(pack)).toEqual(comparable(readPack('folder', EXAMPLE, [own], () => {})));
  expect([warnings, Object.keys(pack.drawings).length > 5]).toEqual([[], true]);
});

test('a file’s name is spelt as the content spells that id, and a language as its code is written', () => {
  const { drawings, files } = read({ 'art/cards/warleap.svg': svg(''), 'Strings/PT_br/ui.json': '{}' });
  expect([Object.keys(drawings), Object.keys(files)]).toEqual([
    ['cards/WarLeap'],
    ['strings/pt-BR/ui.json', 'pack.json'],
  ]);
});

const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, index) => make(index)));
const doubling = Array.from({ length: 20 }, (_, n) => `<g id="g${n + 1}"><use href="#g${n}"/><use href="#g${n}"/></g>`);

test.each([
  [{ '../cards.json': '{}' }, 'moon.zip: ../cards.json: this path leads out of the pack'],
  [{ 'rooms\\..\\..\\a.txt': '' }, 'this path leads out of the pack'],
  [{ '/etc/a.json': '' }, 'this path leads out of the pack'],
  [{ 'C:\\a.json': '' }, 'this path leads out of the pack'],
  [{ [`${'a/'.repeat(9)}b.json`]: '{}' }, 'nested deeper than the limit of 8 folders'],
  [many(2000, (n) => [`rooms/${n}.txt`, '']), 'more files than the limit of 2000'],
  [{ 'a.bin': new Uint8Array(64_000_001) }, 'larger than the limit of 64 MB'],
  [many(5, (n) => [`rooms/${n}.txt`, '#'.repeat(900_000)]), 'the content is larger than the limit of 4 MB'],
  [{ 'cards.json': '['.repeat(100_000) }, 'cards.json: line 1, column 33: this is nested deeper'],
  [{ 'cards.json': '{}', 'Cards.json': '{}' }, 'only in letter case'],
  [{ 'cards.json': '{ "constructor": {} }' }, 'cards.json: constructor: JavaScript keeps this word'],
  [{ 'strings/en/a.json': '{ "a": "$t(a)$t(a)" }' }, 'strings/en/a.json: a: a line may not include another'],
  [{ 'strings/en/a.json': `{ "a": "${'a'.repeat(2001)}" }` }, 'longer than the limit of 2000 characters'],
  [{ 'strings/ko/a.json': '{ "settings": { "heading": "" } }' }, 'settings: a pack may not change the words'],
  [{ 'strings/english!/a.json': '{}' }, 'is not the code of a language'],
  [{ 'sounds/coins.mp3': 'text' }, 'it is named .mp3, but holds something else'],
  [{ 'art/fx/a.png': 'text' }, 'it is named .png, but holds something else'],
])('a pack past a limit is refused (%#)', (files, message) => {
  expect(() => read(files)).toThrow(message);
});

test.each([
  ['<script>alert(1)</script>', 'line 2: a drawing may not hold <script>'],
  ['<foreignObject/>', 'line 2: a drawing may not hold <foreignObject>'],
  ['<image href="a.png"/>', 'line 2: a drawing may not hold <image>'],
  ['<g onload="a()"/>', 'line 2: onload: a drawing may not hold script'],
  ['<use xlink:href="https://example.invalid/a.svg#b"/>', 'line 2: href: it may only be an #id'],
  ['<use href="/../a.svg"/>', 'line 2: href: it may only be an #id'],
  ['<g fill="URL(a.svg#b)"/>', 'line 2: fill: a drawing may not refer to anything outside'],
  ['<style>@im<!-- -->port "a.css"</style>', 'line 2: <style>: a drawing may not refer to anything outside'],
  ['<g fill="&#117;rl(a)"/>', 'line 2: fill: write it without escapes'],
  ['<g>\n</path>', 'line 3: not valid SVG: </path> comes where </g> should'],
  ['<g fill=red/>', 'line 2: not valid SVG'],
  ['<g>'.repeat(40), 'line 2: this is nested deeper than the limit of 32'],
  ['<g fill="url(#gone)"/>', 'whole drawing: it refers to #gone'],
  [`<path id="g0"/>${doubling.join('')}`, 'whole drawing: with all that it uses, it has more shapes than the limit'],
  ['<g id="a"><use href="#a"/></g>', 'whole drawing: its shapes or files use each other in a circle'],
  ['<defs><use href="/fx/a.svg"/></defs>', 'whole drawing: its files include each other in a circle'],
  ['<g filter="url(#ink)"/>'.repeat(9500), 'whole drawing: it has too many filters'],
])('a drawing with %.40s is refused', (body, message) => {
  expect(() => read({ 'art/fx/a.svg': svg(body) })).toThrow(`pack "moon": art/fx/a.svg: ${message}`);
});

test('a drawing that is too large, or an actor with no body, is refused', () => {
  expect(() => read({ 'art/fx/a.svg': svg('', '0 0 9000 10') })).toThrow('past the limit of 2040 a side');
  expect(() => read({ 'art/actors/a.svg': svg('<g id="arm" data-pivot="0 0"/>') })).toThrow(
    'needs a group with id="body"',
  );
});

test('what a drawing program keeps for itself is left out', () => {
  const saved = `<?xml version='1.0'?><!DOCTYPE svg PUBLIC "a" "b"><svg viewBox='0 0 8 8' xmlns:inkscape="c" inkscape:version="1">
    <title>A &amp; B</title><sodipodi:namedview><inkscape:grid/></sodipodi:namedview><metadata><rdf:RDF/></metadata>
    <path id='a' style='fill:url("#a2")'/><linearGradient id="a2"/><use xlink:href="#a"></use></svg>`;
  expect(read({ 'art/fx/a.svg': saved }).drawings['fx/a']).toBe(
    '<svg viewBox="0 0 8 8"><path id="a" style="fill:url(#a2)"></path><linearGradient id="a2"></linearGradient><use href="#a"/></svg>',
  );
});

test('each of the game’s own drawings would do in a pack', () => {
  const [info] = entriesOfZip('', zipOf(INFO));
  for (const file of filesIn('public/assets/art').filter((each) => each.endsWith('.svg'))) {
    const bytes = readFileSync(join('public/assets/art', file));
    const entry = { path: `art/${file}`, size: bytes.length, read: () => bytes };
    expect(Object.keys(readPack('own', [info, entry], [], () => {}).drawings)).toHaveLength(1);
  }
});

test('a zip that is cut short, is no zip, or swells past what it says is refused', () => {
  const zip = zipOf({ ...INFO, 'a.bin': new Uint8Array(5_000_000) });
  expect(() => readZip(zip.subarray(0, -30))).toThrow('moon.zip: whole file: the zip cannot be unpacked');
  expect(() => readZip(strToU8('Rar!'))).toThrow('moon.zip: whole file: this is not a zip');
  const lying = Buffer.from(zip);
  lying.writeUInt32LE(10, lying.lastIndexOf('PK\x01\x02') + 24);
  expect(() => readZip(lying)).toThrow('the zip cannot be unpacked');
  expect(() => readZip(zipOf({ 'a/pack.json': '', 'b/pack.json': '' }))).toThrow('it holds more than one pack');
});

test('a link in a pack’s folder is not followed', () => {
  const dir = scratchFolder(INFO);
  symlinkSync(join(scratchFolder({ 'a.json': '{}' }), 'a.json'), join(dir, 'cards.json'));
  expect(() => entriesOfPack(dir)).toThrow('cards.json: a pack holds only plain files');
});
